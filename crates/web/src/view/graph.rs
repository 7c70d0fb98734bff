//! A graph with its axes. One that can be moved along is a slider too.

use app::{page::Graph, text::Text};
use maud::{Markup, html};

/// The drawing is stretched to its box from a square of this side.
const SIDE: f64 = 1000.0;
/// More points than this are no finer on any screen.
const MOST_POINTS: usize = 400;

pub fn draw(graph: &Graph, text: Text) -> Markup {
    let ((low, high), last) = (graph.bounds(), graph.values.len().saturating_sub(1));
    let across = |index: usize| (index as f64 / last.max(1) as f64 * SIDE) as i32;
    let place = |index: usize| {
        let value = graph.values.get(index).filter(|value| !value.is_nan())?;
        Some((across(index), ((high - value) / (high - low) * SIDE).clamp(0.0, SIDE) as i32))
    };
    let points: Vec<_> = (0..last).step_by(last / MOST_POINTS + 1).chain([last]).filter_map(place).collect();
    let line: String = points.iter().map(|(x, y)| format!("{x},{y} ")).collect();
    let dots = |indices: &[usize]| -> String {
        indices.iter().filter_map(|&index| place(index)).map(|(x, y)| format!("M{x} {y}h0")).collect()
    };
    html! {
        figure.graph {
            @if !graph.title.is_empty() { figcaption { (graph.title) } }
            div.heights aria-hidden="true" { @for height in [high, (low + high) / 2.0, low] { span { (graph.label(height)) } } }
            div.plot {
                svg viewBox={ "0 0 " (SIDE) " " (SIDE) } preserveAspectRatio="none" role="img" aria-label=(graph.in_words(text)) {
                    path.grid d={ "M0 0H" (SIDE) "M0 " (SIDE / 2.0) "H" (SIDE) "M0 " (SIDE) "H" (SIDE) } {}
                    @if let Some(((from, _), (to, _))) = points.first().zip(points.last()) {
                        polygon points={ (from) "," (SIDE) " " (line) (to) "," (SIDE) } {}
                        polyline points={ (line) @if points.len() == 1 { (line) } } {}
                    }
                    path.flags d=(dots(&graph.flagged)) {}
                    @if let Some(current) = graph.current {
                        path.needle d={ "M" (across(current)) " 0V" (SIDE) } {}
                        path.here d=(dots(&[current])) {}
                    }
                }
                @if let Some(current) = graph.current {
                    input type="range" min="0" max=(last) value=(current) data-jumps aria-label=(text.place_in_graph());
                }
            }
            div.ends aria-hidden="true" { @for end in &graph.ends { span { (end) } } }
        }
    }
}
