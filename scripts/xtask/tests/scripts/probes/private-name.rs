// It gives 3
const BLOCK: u8 = 3;
fn probe() -> u8 { BLOCK }
