// It gives (4,)
fn probe() -> impl std::fmt::Debug {
    let (the_first_quantity_of_candies, the_second_quantity_of_candies) = (1u8, 2u8);
    (the_first_quantity_of_candies + the_second_quantity_of_candies + the_first_quantity_of_candies,)
}
