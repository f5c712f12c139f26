//! What the CSV file and the workbook share: a cell, and the ranking in cells.

use super::ranking::{Place, Ranking};

pub enum Cell {
    Text(String),
    /// It is empty if there is no such number.
    Number(Option<f64>),
}

pub fn text(words: impl Into<String>) -> Cell {
    Cell::Text(words.into())
}

/// The titles of the columns, and then a line for each pupil.
pub fn of_ranking(ranking: &Ranking) -> Vec<Vec<Cell>> {
    let mut titles = vec![text("pupil")];
    titles.extend(ranking.titles.iter().map(text));
    titles.extend(["total", "remark"].map(text));
    std::iter::once(titles).chain(ranking.places.iter().map(of_place)).collect()
}

fn of_place(place: &Place) -> Vec<Cell> {
    let mut cells = vec![text(&place.pupil)];
    cells.extend(place.scores.iter().chain([&place.total]).map(|&score| Cell::Number(score)));
    cells.push(text(place.remark()));
    cells
}
