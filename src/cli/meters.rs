//! Progress bars and one-line charts.

use indicatif::{ProgressBar, ProgressStyle};

use app::text::resample;

const SPARKLINE_WIDTH: usize = 60;

/// Drawn on standard error, and only when that is a terminal.
pub fn progress_bar(steps: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("[{bar:40}] {pos}/{len} {elapsed} {msg}");
    ProgressBar::new(steps).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()).progress_chars("=> "))
}

pub fn sparkline(values: &[f64], is_ascii: bool) -> String {
    let steps: Vec<char> = if is_ascii { "_.-=+*#@" } else { "▁▂▃▄▅▆▇█" }.chars().collect();
    let values = resample(values, SPARKLINE_WIDTH);
    let (low, high) = values.iter().fold((0.0_f64, 1.0_f64), |(low, high), &value| (low.min(value), high.max(value)));
    let step = |value: &f64| ((value - low) / (high - low) * (steps.len() - 1) as f64).round() as usize;
    values.iter().map(|value| steps[step(value).min(steps.len() - 1)]).collect()
}
