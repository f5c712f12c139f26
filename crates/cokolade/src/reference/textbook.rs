//! The jury's method: visit each day on which some share changes, and count the groups.

/// For each size from 1 to N, the first day with a group of exactly that size, if there is one.
pub fn solve(candies: &[u64]) -> Vec<Option<u64>> {
    let mut tables = candies.to_vec();
    tables.sort_unstable();
    let mut earliest = vec![None; tables.len()];
    let mut today = Some(1);
    while let Some(day) = today.take() {
        let mut rest = &tables[..];
        while let Some(&poorest) = rest.first() {
            let share = poorest / day;
            let size = rest.iter().take_while(|&&table| table / day == share).count();
            earliest[size - 1].get_or_insert(day);
            if let Some(last_day) = poorest.checked_div(share) {
                today = Some(today.unwrap_or(u64::MAX).min(last_day + 1));
            }
            rest = &rest[size..];
        }
    }
    earliest
}
