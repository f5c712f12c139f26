//! The editorial's greedy rule on a stack of parents, and a full table where that passes the bound.

/// More multipliers than the solver tries, so that tests check its claim that five suffice.
const MULTIPLIERS: usize = 7;

/// The smallest V within `bound`, unless R is no forest or has no such V.
pub fn solve(r: &[u64], bound: u64) -> Option<Vec<u64>> {
    choose(r, bound, None).or_else(|| choose(r, bound, Some(&needs(r)?)))
}

/// The end of each element's parent.
fn parent_ends(r: &[u64]) -> Option<Vec<u64>> {
    let mut open = vec![r.len() as u64 + 1];
    let visit = |(&end, position): (&u64, u64)| {
        while *open.last()? <= position {
            open.pop();
        }
        let parent_end = *open.last()?;
        open.push(end);
        (position < end && end <= parent_end).then_some(parent_end)
    };
    r.iter().zip(1..).map(visit).collect()
}

/// `needs[i][m - 1]` is the least peak of i's subtree and its later siblings', relative to the
/// parent, when i has multiplier m.
fn needs(r: &[u64]) -> Option<Vec<[u64; MULTIPLIERS]>> {
    let parent_ends = parent_ends(r)?;
    let mut needs = vec![[0; MULTIPLIERS]; r.len()];
    for i in (0..r.len()).rev() {
        let next = r[i] as usize - 1;
        let below = if next == i + 1 { 1 } else { *needs[i + 1].iter().min()? };
        for m in 1..=MULTIPLIERS {
            let mut after = 0;
            if r[i] < parent_ends[i] {
                let allowed = (1..=MULTIPLIERS).filter(|k| k % m != 0);
                after = allowed.map(|k| needs[next][k - 1]).min().unwrap_or(u64::MAX);
            }
            needs[i][m - 1] = after.max((m as u64).saturating_mul(below));
        }
    }
    Some(needs)
}

/// Gives each element the smallest multiplier that is allowed, looking ahead only if `needs` does.
fn choose(r: &[u64], bound: u64, needs: Option<&[[u64; MULTIPLIERS]]>) -> Option<Vec<u64>> {
    // For each ancestor: its end, its value, and the multiplier of its latest child or 0.
    let mut open = vec![(r.len() as u64 + 1, 1u64, 0)];
    let mut v = Vec::with_capacity(r.len());
    for (i, &end) in r.iter().enumerate() {
        while open.last()?.0 <= i as u64 + 1 {
            open.pop();
        }
        let (parent_end, parent, elder) = open.last_mut()?;
        if end < i as u64 + 2 || end > *parent_end {
            return None;
        }
        let smallest = if end == *parent_end { 1 } else { 2 };
        *elder = (smallest..=MULTIPLIERS).find(|&m| {
            let need = needs.map_or(m as u64, |needs| needs[i][m - 1]);
            (*elder == 0 || m % *elder != 0) && parent.saturating_mul(need) <= bound
        })?;
        v.push(*parent * *elder as u64);
        open.push((end, v[i], 0));
    }
    Some(v)
}
