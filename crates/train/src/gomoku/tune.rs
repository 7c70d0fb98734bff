//! Tunes the search by simultaneous perturbation: two opposite random changes play each other, and
//! the numbers drift toward the winner's.

use players::gomoku::search::Tuning;
use rules::Chance;

pub struct Tuner {
    /// Each number's distance from `start`, in its own steps.
    drift: Vec<f32>,
    start: Tuning,
    /// How many steps a lead of one game moves each number. At 0 nothing is tuned.
    rate: f32,
}

impl Tuner {
    pub fn new(mut start: Tuning, rate: f32) -> Self {
        Self { drift: vec![0.0; start.knobs().len()], start, rate }
    }

    pub fn direction(&self, chance: &mut Chance) -> Vec<f32> {
        self.drift.iter().map(|_| if self.rate > 0.0 { [-1.0, 1.0][chance.below(2)] } else { 0.0 }).collect()
    }

    /// The present numbers, moved `steps` along `direction`.
    pub fn moved(&self, direction: &[f32], steps: f32) -> Tuning {
        let mut tuning = self.start;
        for (((_, value, step), drift), sign) in tuning.knobs().into_iter().zip(&self.drift).zip(direction) {
            *value = (*value + ((drift + sign * steps) * step as f32).round() as i32).max(0);
        }
        tuning
    }

    pub fn learn(&mut self, direction: &[f32], lead: i32) {
        self.drift.iter_mut().zip(direction).for_each(|(drift, sign)| *drift += self.rate * sign * lead as f32);
    }

    /// The present numbers, as [`parse`] reads them.
    pub fn describe(&self) -> String {
        let mut tuning = self.moved(&self.drift, 0.0);
        let settings: Vec<_> = tuning.knobs().into_iter().map(|(name, value, _)| format!("{name}={value}")).collect();
        settings.join(",")
    }
}

/// Reads changes to the built-in numbers, such as `quiet_step=90,aspiration=40`.
pub fn parse(text: &str) -> anyhow::Result<Tuning> {
    let mut tuning = Tuning::default();
    for setting in text.split(',').filter(|setting| !setting.is_empty()) {
        let (name, number) =
            setting.split_once('=').ok_or_else(|| anyhow::anyhow!("`{setting}` is not name=number"))?;
        let knob = tuning.knobs().into_iter().find(|knob| knob.0 == name);
        let (_, value, _) = knob.ok_or_else(|| anyhow::anyhow!("the search has no number called `{name}`"))?;
        *value = number.parse::<u16>().map_err(|error| anyhow::anyhow!("{name}: {error}"))?.into();
    }
    Ok(tuning)
}
