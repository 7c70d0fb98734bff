//! A day's pars, worked out beside the screen so that no frame waits for them.

use jiff::civil::Date;

use crate::{context::Context, errand::Errand};
use app::pool::Priority;
use coach::daily::Pars;

#[derive(Default)]
pub struct ComingPars {
    errand: Option<Errand<Pars>>,
    pub known: Option<Pars>,
}

impl ComingPars {
    /// Starts the work, or picks up its result.
    pub fn look(&mut self, date: Date, context: &Context) {
        let errand =
            self.errand.get_or_insert_with(|| Errand::start(context, Priority::Awaited, move |_| Pars::of(date)));
        self.known = self.known.or_else(|| errand.result());
    }
}
