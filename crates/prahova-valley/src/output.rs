//! V as text. At the contest's N it is up to 85 MB long, but it has few distinct values, so each is
//! formatted only once.

use super::Answer;
use fastio::{Label, Result, Writer};

pub fn write(answer: Answer, output: &mut Writer) -> Result {
    let label_of =
        |&value: &u64| if value > 0 { Label::new(value, b' ') } else { Label::default() };
    let labels: Vec<Label> = answer.values.iter().map(label_of).collect();
    answer.for_each_piece(|codes, times| {
        let labels = &labels[..];
        let none = &Label::default();
        let mut chunks = codes.chunks_exact(4);
        let label = |code: u16| &labels[code as usize];
        let four =
            |codes: &[u16]| [label(codes[0]), label(codes[1]), label(codes[2]), label(codes[3])];
        if times > 1 {
            return output.repeat(four(codes), times);
        }
        chunks.try_for_each(|codes| output.labels(four(codes)))?;
        let mut rest = chunks.remainder().iter();
        rest.try_for_each(|&code| output.labels([label(code), none, none, none]))
    })
}
