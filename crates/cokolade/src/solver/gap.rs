//! The numbers between two neighbouring tables, and which days have a multiple among them.

/// Wider than any gap, and later than any day. A few of these can be added without overflow.
pub const FAR: u64 = 1 << 60;

/// Factors are tested this many at a time, which the compiler does with vectors.
pub const BATCH_LEN: usize = 8;

/// Adding this to a float below it, and taking it away again, rounds to a whole number.
const ROUNDER: f64 = (1u64 << 52) as f64;

/// The numbers above one table's candies, up to and including the next table's. A day *cuts* the
/// gap, and so parts the two tables, if it divides one of them.
#[derive(Clone, Copy)]
pub struct Gap {
    pub low: u64,
    pub width: u64,
}

impl Gap {
    /// Whether any of a batch of factors has a multiple in the gap. `factor(k)` gives each one and
    /// its reciprocal.
    ///
    /// It is enough to try the multiple that is nearest to the middle. Below 2^50, floats find that
    /// one exactly: they could err only between two that are equally near. An endless gap is beyond
    /// that, but so wide that no error matters.
    #[inline]
    pub fn has_multiple_of_any(self, factor: impl Fn(usize) -> (f64, f64)) -> bool {
        let reach = (self.width - 1) as f64 / 2.0;
        let middle = self.low as f64 + reach;
        (0..BATCH_LEN).map(factor).fold(false, |any, (factor, reciprocal)| {
            let quotient = middle * reciprocal + ROUNDER - ROUNDER;
            any | ((middle - quotient * factor).abs() <= reach)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::Gap;

    /// A test that passed too many days would give the same answers, only slowly.
    #[test]
    fn floats_find_exactly_the_days_that_cut() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..200_000 {
            let [day, width] = [(); 2].map(|()| 1 + (rng.u64(..1 << 38) >> rng.u32(..38)));
            // A multiple of the day lies just inside or just outside one end of the gap.
            let multiple = rng.u64(1 << 39..1 << 40) / day * day;
            let low = multiple + rng.u64(..3) - 1 - if rng.bool() { width - 1 } else { 0 };
            let is_cut = Gap { low, width }.has_multiple_of_any(|_| (day as f64, 1.0 / day as f64));
            assert_eq!(is_cut, (low - 1) / day < (low + width - 1) / day, "{low} {width} {day}");
        }
    }
}
