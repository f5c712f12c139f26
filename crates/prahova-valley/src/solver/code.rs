//! Small codes for the values. Each value is some 2^a * 3^b * 5^c, and its code holds a, b and c as
//! three digits. So 1 has the code 0, and multiplying values is adding codes.

pub type Code = u16;

// What multiplying by each prime adds to a code.
// A digit has room for one more than fits within 2^50: a <= 51, b <= 32 and c <= 22.
pub const TIMES_2: Code = 1;
pub const TIMES_3: Code = 52 * TIMES_2;
pub const TIMES_5: Code = 33 * TIMES_3;
/// All codes are below this.
pub const END: Code = 23 * TIMES_5;

/// The value of each code below `end`, or 0 if that is above `bound`.
pub fn value_table(end: Code, bound: u64) -> Vec<u64> {
    let mut values = vec![1];
    for code in 1..end {
        let (step, prime) = match code {
            TIMES_5.. => (TIMES_5, 5),
            TIMES_3.. => (TIMES_3, 3),
            _ => (TIMES_2, 2),
        };
        let value = values[(code - step) as usize] * prime;
        values.push(if value <= bound { value } else { 0 });
    }
    values
}

#[cfg(test)]
mod tests {
    use super::{value_table, END, TIMES_2, TIMES_3, TIMES_5};
    use crate::solver::BOUND;

    /// No small forest nests enough fives to reach the end of the table.
    #[test]
    fn each_value_within_the_bound_has_its_code_and_the_next_is_known_to_be_too_large() {
        let values = value_table(END, BOUND);
        let mut reached = vec![(1u64, 0)];
        for (prime, step) in [(2, TIMES_2), (3, TIMES_3), (5, TIMES_5)] {
            for (mut value, mut code) in reached.clone() {
                while value * prime <= BOUND {
                    value *= prime;
                    code += step;
                    reached.push((value, code));
                }
                assert_eq!(values[(code + step) as usize], 0);
            }
        }
        assert!(reached.iter().all(|&(value, code)| values[code as usize] == value));
    }
}
