//! All divisors of the numbers in a gap, by the sieve of Eratosthenes.

use super::gap::{Gap, BATCH_LEN};

/// The primes up to a square root, padded to whole batches.
pub struct Sieve {
    primes: Vec<f64>,
    reciprocals: Vec<f64>,
}

impl Sieve {
    /// For numbers up to `most`.
    pub fn new(most: u64) -> Self {
        let root = (most as f64).sqrt() as usize;
        let mut is_composite = vec![false; root + 1];
        let mut primes = Vec::new();
        for p in 2..=root {
            if !is_composite[p] {
                (p.saturating_mul(p)..=root).step_by(p).for_each(|k| is_composite[k] = true);
                primes.push(p as f64);
            }
        }
        // The padding is too large to divide any of the numbers.
        primes.resize((primes.len() / BATCH_LEN + 1) * BATCH_LEN, (most + 1) as f64);
        Self { reciprocals: primes.iter().map(|prime| 1.0 / prime).collect(), primes }
    }

    /// Calls `visit(number, divisor)` for each divisor of each number in `gap`.
    pub fn for_each_divisor(&self, gap: Gap, mut visit: impl FnMut(u64, u64)) {
        // For each number, its prime factors up to the square root.
        let mut factors: Vec<Vec<u64>> = vec![Vec::new(); gap.width as usize];
        for (primes, reciprocals) in
            self.primes.chunks_exact(BATCH_LEN).zip(self.reciprocals.chunks_exact(BATCH_LEN))
        {
            if gap.has_multiple_of_any(|k| (primes[k], reciprocals[k])) {
                for prime in primes.iter().map(|&prime| prime as u64) {
                    let first = prime - 1 - (gap.low - 1) % prime;
                    for offset in (first..gap.width).step_by(prime.min(gap.width) as usize) {
                        factors[offset as usize].push(prime);
                    }
                }
            }
        }
        let mut divisors: Vec<u64> = Vec::new();
        for (factors, number) in factors.iter().zip(gap.low..) {
            divisors.clear();
            divisors.push(1);
            let mut rest = number;
            for &prime in factors {
                let known = divisors.len();
                while rest % prime == 0 {
                    rest /= prime;
                    multiply_last(&mut divisors, known, prime);
                }
            }
            // What is left has no factor up to the square root.
            if rest > 1 {
                let known = divisors.len();
                multiply_last(&mut divisors, known, rest);
            }
            divisors.iter().for_each(|&divisor| visit(number, divisor));
        }
    }
}

/// Appends the last `count` divisors again, times `prime`.
fn multiply_last(divisors: &mut Vec<u64>, count: usize, prime: u64) {
    let len = divisors.len();
    divisors.extend_from_within(len - count..);
    divisors[len..].iter_mut().for_each(|divisor| *divisor *= prime);
}
