//! Holds the reader to its model. The first bytes choose the range, the buffer and the read sizes.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    if let [range, read_size, a, b, c, text @ ..] = data {
        let ranges = [0..=u64::MAX, 0..=999_999_999, 3..=99_000_000, 0..=9900];
        let sizes = [a, b, c].map(|&size| size as usize).repeat(*range as usize / 4);
        let read_size = 1 + (*read_size as usize).pow(2) / 12;
        fastio::model::check(text, ranges[*range as usize % 4].clone(), read_size, &sizes);
    }
});
