//! The benchmark as an SVG. It has no background, and its colours suit a light and a dark page.

const WIDTH: f64 = 720.0;
/// Where the bars start, and the length of the longest in a panel.
const LEFT: f64 = 210.0;
const LONGEST: f64 = 430.0;
/// The height of a bar with its spacing.
const ROW: f64 = 17.0;

/// Times within this factor of each other cannot be told apart.
const NOISE: f64 = 1.15;

const TEXT: &str = "#737b85";
const GREY: &str = "#8b949e";
const BLUE: &str = "#2f81f7";
const ORANGE: &str = "#d2752b";
const BOLD: &str = r#"font-weight="bold""#;

/// The seconds that one input takes.
#[derive(Clone)]
pub struct Bars {
    pub shape: String,
    pub floor: f64,
    pub ours: f64,
    pub rival: f64,
}

/// One problem, on a scale of its own.
pub struct Panel {
    title: String,
    rival_name: &'static str,
    inputs: Vec<(&'static str, Bars)>,
}

impl Panel {
    /// Takes the `typical` shape and our slowest from `all`, if that is clearly slower.
    pub fn of(title: String, rival_name: &'static str, all: &[Bars], typical: &str) -> Panel {
        let typical = all.iter().find(|bars| bars.shape == typical);
        let slowest = all.iter().max_by(|a, b| a.ours.total_cmp(&b.ours));
        let slowest = slowest.filter(|bars| typical.is_none_or(|t| bars.ours > NOISE * t.ours));
        let inputs = [("typical", typical), ("slowest", slowest)].into_iter();
        Panel {
            title,
            rival_name,
            inputs: inputs.filter_map(|(kind, bars)| Some((kind, bars?.clone()))).collect(),
        }
    }
}

pub fn draw(panels: &[Panel]) -> String {
    let mut body = String::new();
    let mut y = 0.0;
    for Panel { title, rival_name, inputs } in panels {
        y += 1.4 * ROW;
        body += &text(0.0, y, r#"font-size="15" font-weight="bold""#, title);
        let longest = inputs.iter().flat_map(|(_, b)| [b.ours, b.rival]).fold(0.0, f64::max);
        for (kind, Bars { shape, floor, ours, rival }) in inputs {
            y += ROW / 2.0;
            body += &text(0.0, y + 2.0 * ROW, "", &format!("{kind}: {shape}"));
            for (name, seconds, colour, weight) in [
                ("floor", floor, GREY, ""),
                ("ours", ours, BLUE, BOLD),
                (rival_name, rival, ORANGE, ""),
            ] {
                y += ROW;
                let top = y - 11.0;
                let length = (LONGEST * seconds / longest).max(1.0);
                body += &text(LEFT - 8.0, y, &format!(r#"text-anchor="end" {weight}"#), name);
                body += &format!(
                    "<rect x=\"{LEFT}\" y=\"{top:.0}\" width=\"{length:.1}\" height=\"13\" fill=\"{colour}\"/>\n"
                );
                body +=
                    &text(LEFT + length + 6.0, y, weight, &format!("{:.1} ms", 1000.0 * seconds));
            }
        }
        y += ROW / 2.0;
    }
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{WIDTH}\" height=\"{y:.0}\" \
         viewBox=\"0 0 {WIDTH} {y:.0}\" font-family=\"sans-serif\" font-size=\"13\" fill=\"{TEXT}\">\n\
         <title>Running times: ours, a plain solution's and the floor</title>\n{body}</svg>\n"
    )
}

fn text(x: f64, y: f64, attributes: &str, words: &str) -> String {
    let words = words.replace('&', "&amp;").replace('<', "&lt;");
    format!("<text x=\"{x:.0}\" y=\"{y:.0}\" {attributes}>{words}</text>\n")
}
