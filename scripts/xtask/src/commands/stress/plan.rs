//! Which inputs a stress test tries, after the tiny ones.

use crate::problems::Size;
use fastrand::Rng;

/// How to make an input.
#[derive(Clone, Copy)]
pub struct Recipe<'a> {
    pub shape: &'a str,
    pub size: Size,
    pub seed: u64,
}

/// In each climb, sizes grow slowly at first, and the shapes take turns. Each ends at full size,
/// on another shape. The first is finished even if it `is_late`.
pub fn climbs<'a>(
    shapes: &'a [String],
    lengths: Vec<u32>,
    most: Size,
    mut rng: Rng,
    is_late: impl Fn() -> bool,
) -> impl Iterator<Item = Recipe<'a>> {
    let steps = lengths
        .into_iter()
        .enumerate()
        .flat_map(|(climb, length)| (1..=length).map(move |step| (climb, step, length)));
    let steps = steps.take_while(move |&(climb, ..)| climb == 0 || !is_late());
    steps.map(move |(climb, step, length)| {
        let progress = f64::from(step) / f64::from(length);
        let n = (most.n as f64).powf(progress.powf(1.5)).round() as u64;
        // Small values make ties, and large ones overflow.
        let value = if step == length || rng.bool() {
            most.value
        } else {
            most.value.min(4 << rng.u32(..10))
        };
        let shape = &shapes[(climb + (length - step) as usize) % shapes.len()];
        Recipe { shape, size: Size { n, value }, seed: rng.u64(..) }
    })
}

/// The sizes at which the solution has run out of time or memory.
///
/// Either N or the values may be to blame. So a later input is kept to half of that N, or to the
/// square root of those values. If that is slow too, the next is lower still.
#[derive(Default)]
pub struct Ceiling(Vec<Size>);

impl Ceiling {
    pub fn lower_to(&mut self, slow: Size) {
        self.0.push(slow);
    }

    /// Whether an input is smaller than each slow one in some way.
    pub fn allows(&self, size: Size) -> bool {
        self.0.iter().all(|slow| size.n < slow.n || size.value < slow.value)
    }

    /// `size`, or a smaller one that is well below each slow size. `None` if there is none.
    pub fn fit(&self, mut size: Size, rng: &mut Rng) -> Option<Size> {
        for slow in &self.0 {
            let n = slow.n / 2;
            let value = slow.value.isqrt().min(slow.value - 1);
            if size.n > n && size.value > value {
                let choices = [Size { n, ..size }, Size { value, ..size }];
                size = rng.choice(Vec::from_iter(
                    choices.into_iter().filter(|s| s.n > 0 && s.value > 0),
                ))?;
            }
        }
        Some(size)
    }
}

#[cfg(test)]
mod tests {
    use super::{climbs, Rng, Size};

    #[test]
    fn the_first_climb_reaches_full_size_however_slow_the_solution_is() {
        let shapes = ["random".to_string()];
        let most = Size { n: 100, value: 1000 };
        for (is_late, count) in [(true, 8), (false, 17)] {
            let all =
                Vec::from_iter(climbs(&shapes, vec![8, 9], most, Rng::with_seed(1), || is_late));
            assert_eq!((all.len(), all[7].size.n, all[7].size.value), (count, 100, 1000));
        }
    }
}
