//! The smallest V under a bound, from a full table of needs. R must be a forest.

/// More multipliers than the solver tries, so that tests check its claim that five suffice.
const MULTIPLIERS: usize = 7;

/// An element's neighbours in the forest, by index.
#[derive(Clone, Copy)]
pub struct Family {
    /// None for a child of the root.
    pub parent: Option<u32>,
    /// The sibling before it.
    pub elder: Option<u32>,
    /// Whether no sibling follows.
    pub last: bool,
}

/// The family of each element.
pub fn families(r: &[u64]) -> Vec<Family> {
    let mut open: Vec<u32> = Vec::new();
    let family = |(i, &end): (u32, &u64)| {
        let mut elder = None;
        while open.last().map_or(false, |&j| r[j as usize] <= i as u64 + 1) {
            elder = open.pop();
        }
        let parent = open.last().copied();
        open.push(i);
        Family { parent, elder, last: end == parent.map_or(r.len() as u64 + 1, |j| r[j as usize]) }
    };
    (0..).zip(r).map(family).collect()
}

/// `needs[i][m - 1]` is the least peak of i's subtree and its later siblings', relative to their
/// parent, if i has the multiplier m. It stops at `u64::MAX`.
pub fn needs(r: &[u64], families: &[Family]) -> Vec<[u64; MULTIPLIERS]> {
    let mut needs = vec![[0; MULTIPLIERS]; r.len()];
    for i in (0..r.len()).rev() {
        let next = r[i] as usize - 1;
        let peak =
            if next == i + 1 { 1 } else { needs[i + 1].into_iter().fold(u64::MAX, u64::min) };
        for m in 1..=MULTIPLIERS {
            let allowed = (1..=MULTIPLIERS).filter(|k| k % m != 0).map(|k| needs[next][k - 1]);
            let later = if families[i].last { 0 } else { allowed.fold(u64::MAX, u64::min) };
            needs[i][m - 1] = later.max(peak.saturating_mul(m as u64));
        }
    }
    needs
}

/// Gives each element the smallest multiplier that its elder sibling allows and whose need fits.
pub fn solve(r: &[u64], bound: u64) -> Option<Vec<u64>> {
    let families = families(r);
    let mut v: Vec<u64> = Vec::with_capacity(r.len());
    for (family, needs) in families.iter().zip(needs(r, &families)) {
        let [parent, elder] = [family.parent, family.elder].map(|j| j.map(|j| v[j as usize]));
        let parent = parent.unwrap_or(1);
        let allowed = |m: u64| elder.map_or(true, |elder| parent * m % elder != 0);
        let fits = |&(m, need): &(u64, u64)| allowed(m) && parent.saturating_mul(need) <= bound;
        v.push(parent * (1..).zip(needs).find(fits)?.0);
    }
    Some(v)
}
