// It gives (3, 9, "4   5", Span { first: 1, last: 2 }, 6, 1)
#[derive(Debug)] struct Span { first: u8, last: u8 }
impl Span { fn total(&self) -> u8 { self.first + self.last } }
fn ends(first: u8, last: u8) -> Span { Span { first, last } }
fn larger(left: u8, right: u8) -> u8 { let max = std::cmp::max(left, right); max }
fn probe() -> impl std::fmt::Debug {
    let (total, std::ops::Range { start, mut end }) = (ends(1, 2).total(), 4..5);
    let (shown, width, len) = (start, 4, [0u8; 6].len());
    let text = format!("{shown}{:width$}", end);
    end += 4;
    let Span { first, last: second } = ends(1, 2);
    let drop = first;
    (total, larger(end, start), text, Span { first, last: second }, len, drop)
}
