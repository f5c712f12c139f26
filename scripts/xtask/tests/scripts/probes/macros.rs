// It gives 10
#[macro_use] mod kit { pub fn five() -> u8 { 5 } macro_rules! twice { () => { 2 * $crate::kit::five() }; } }
fn probe() -> u8 { twice!() }
