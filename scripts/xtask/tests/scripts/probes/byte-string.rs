// It gives 7
fn probe() -> usize { b"ab
  cd".len() }
