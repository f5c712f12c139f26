// It gives (5, 6, Port)
const SIX: u8 = 6;
mod kit { pub fn five() -> u8 { 5 } pub fn six() -> u8 { super::SIX } }
#[derive(Debug)] enum Side { Port }
use self::kit::five as handful;
use self::Side::Port;
fn probe() -> (u8, u8, Side) { (handful(), kit::six(), Port) }
