// It gives 11
mod tuning { pub const STEP: u8 = 10; }
fn probe() -> u8 { const STEP: u8 = 1; tuning::STEP + STEP }
