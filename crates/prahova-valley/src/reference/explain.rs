//! Why each value is no smaller, in a form that can be checked by hand.

use super::textbook::{self, bounded};

/// A drawing that is wider is left out.
const WIDTH: usize = 100;

/// Explains any of V1 to VN under `bound`, if there is a V. The first line gives the value, its
/// parent and its multiplier, and the others say why each smaller multiplier fails.
pub fn explain(r: &[u64], bound: u64) -> Option<impl FnMut(usize) -> String + '_> {
    let v = textbook::solve(r, bound)?;
    let families = bounded::families(r);
    let mut needs = None;
    Some(move |i: usize| {
        let family = families[i - 1];
        let value = v[i - 1];
        let end = r[i - 1];
        // Each is a position and its value.
        let [parent, elder] =
            [family.parent, family.elder].map(|j| j.map(|j| (j as usize + 1, v[j as usize])));
        let (base, last) = parent.map_or((1, r.len() as u64), |(j, base)| (base, r[j - 1] - 1));
        let multiplier = value / base;
        let mut text = match parent {
            Some((j, _)) => format!(
                "V{i} = {value}: parent V{j} = {base}, multiplier {multiplier}\n  \
                 R{j} = {} is past {i}, so V{j} divides V{i}\n",
                last + 1
            ),
            None => format!(
                "V{i} = {value}: no parent, multiplier {multiplier}\n  \
                 no earlier R is past {i}, so V{i} may be any multiple of 1\n"
            ),
        };
        for m in 1..multiplier {
            let reason = match elder {
                _ if m == 1 => format!("it would divide its next sibling V{end}, but R{i} = {end}"),
                Some((j, elder)) if base * m % elder == 0 => {
                    format!("its elder sibling V{j} would divide it, but R{j} = {i}")
                }
                _ => {
                    let needs = needs.get_or_insert_with(|| bounded::needs(r, &families));
                    let peak = base as u128 * needs[i - 1][m as usize - 1] as u128;
                    format!(
                        "V{end} could be no multiple of it, so one of V{end} to V{last}\n    \
                         would be at least {peak}, above the bound {bound}"
                    )
                }
            };
            text += &format!("  multiplier {m} fails: {reason}\n");
        }
        text
    })
}

/// The intervals [i, Ri) with the values of V above them, if there is a V and the drawing is small.
pub fn draw(r: &[u64], bound: u64) -> Option<String> {
    let v = textbook::solve(r, bound).filter(|v| v.len() < WIDTH)?;
    let cell = v.iter().chain(r).max()?.to_string().len() + 2;
    let row = |name: char, numbers: &[u64]| {
        let cells: String = numbers.iter().map(|number| format!("{number:<cell$}")).collect();
        format!("{name}  {cells}")
    };
    let mut lines = vec![row('i', &Vec::from_iter(1..=r.len() as u64)), row('R', r), row('V', &v)];
    let mut line_of: Vec<usize> = Vec::new();
    for (i, family) in bounded::families(r).iter().enumerate() {
        line_of.push(family.parent.map_or(3, |j| line_of[j as usize] + 1));
        lines.resize(lines.len().max(line_of[i] + 1), String::new());
        let line = &mut lines[line_of[i]];
        let length = cell * (r[i] as usize - i - 1);
        *line = format!("{line:<indent$}[{})", "-".repeat(length - 2), indent = 3 + cell * i);
    }
    (lines[0].len() <= WIDTH)
        .then(|| lines.iter().fold(String::new(), |text, line| text + line.trim_end() + "\n"))
}
