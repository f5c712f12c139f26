//! Small codes for the values. Each value is some 2^a * 3^b * 5^c, and its code holds a, b and c as
//! three digits. So 1 has the code 0, and multiplying values is adding codes.

pub type Code = u16;

// A digit has room for one more than fits within 2^50: a <= 51, b <= 32 and c <= 22.
pub const TWO: Code = 1;
pub const THREE: Code = 52 * TWO;
pub const FIVE: Code = 33 * THREE;
pub const END: Code = 23 * FIVE;

/// The value of each code below `end`, or 0 if that is above `bound`.
pub fn values(end: Code, bound: u64) -> Vec<u64> {
    let mut values = vec![1];
    for code in 1..end {
        let (step, prime) = match code {
            FIVE.. => (FIVE, 5),
            THREE.. => (THREE, 3),
            _ => (TWO, 2),
        };
        let value = values[(code - step) as usize] * prime;
        values.push(if value <= bound { value } else { 0 });
    }
    values
}

#[cfg(test)]
mod tests {
    use super::{values, END, FIVE, THREE, TWO};
    use crate::solver::BOUND;

    /// No small forest nests enough fives to reach the end of the table.
    #[test]
    fn each_value_within_the_bound_has_its_code_and_the_next_is_known_to_be_too_large() {
        let (values, mut reached) = (values(END, BOUND), vec![(1u64, 0)]);
        for (prime, step) in [(2, TWO), (3, THREE), (5, FIVE)] {
            for (mut value, mut code) in reached.clone() {
                while value * prime <= BOUND {
                    (value, code) = (value * prime, code + step);
                    reached.push((value, code));
                }
                assert_eq!(values[(code + step) as usize], 0);
            }
        }
        assert!(reached.iter().all(|&(value, code)| values[code as usize] == value));
    }
}
