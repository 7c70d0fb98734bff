//! The openings of clubs and tournaments, each a short script of steps before ordinary play.

pub use super::opening::{Breach, Zone};
use super::{Choice, Opening};
use crate::{
    Illegal, Point, Seat,
    stones::Stone::{self, O, X},
};

/// The central 9×9 must fit.
pub const SMALLEST_BOARD: u8 = 9;
/// The most fifth moves that White may ask for in Soosyrv-8.
pub const MOST_DECLARED: u8 = 8;
pub const MOST_OFFERS: usize = 10;

/// A colour in a step names who acts: the player who holds that colour for now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Lay(Stone, Zone),
    MaySwap(Stone),
    /// Black takes either colour, or keeps Black and offers ten fifth moves.
    MaySwapOrOfferTen,
    /// White says how many fifth moves Black must offer.
    Declare,
    Offer,
    /// White puts Black's fifth stone on one of the offered points.
    Keep,
}

use Step::{Declare, Keep, Lay, MaySwap, MaySwapOrOfferTen, Offer};
use Zone::{Anywhere, Outside, Within};

const PRO: &[Step] = &[Lay(X, Within(1)), Lay(O, Anywhere), Lay(X, Outside(5))];
const RIF: &[Step] =
    &[Lay(X, Within(1)), Lay(X, Within(3)), Lay(X, Within(5)), MaySwap(O), Lay(O, Anywhere), Offer, Keep];
const SOOSYRV: &[Step] = &[
    Lay(X, Within(1)),
    Lay(X, Within(3)),
    Lay(X, Within(5)),
    MaySwap(O),
    Lay(O, Anywhere),
    Declare,
    MaySwap(X),
    Offer,
    Keep,
];
const TARAGUCHI: &[Step] = &[
    Lay(X, Within(1)),
    MaySwap(O),
    Lay(O, Within(3)),
    MaySwap(X),
    Lay(X, Within(5)),
    MaySwap(O),
    Lay(O, Within(7)),
    MaySwapOrOfferTen,
    Lay(X, Within(9)),
    MaySwap(O),
];

/// A tournament opening that is under way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OpeningSteps {
    opening: Opening,
    step: Step,
    later: &'static [Step],
    black: Seat,
    offers_due: u8,
    offers_made: u8,
    offers: [Point; MOST_OFFERS],
}

/// What follows a step.
pub(super) enum Next {
    Steps(OpeningSteps),
    Playing { black: Seat },
}

impl OpeningSteps {
    /// `None` for an opening without steps.
    pub(super) fn of(opening: Opening) -> Option<Self> {
        let (script, offers_due) = match opening {
            Opening::Free | Opening::Swap2 => return None,
            Opening::Pro => (PRO, 0),
            Opening::Rif => (RIF, 2),
            Opening::Soosyrv8 => (SOOSYRV, MOST_DECLARED),
            Opening::Taraguchi10 => (TARAGUCHI, MOST_OFFERS as u8),
        };
        let offers = Default::default();
        let (step, later) = (script[0], &script[1..]);
        Some(Self { opening, step, later, black: Seat::First, offers_due, offers_made: 0, offers })
    }

    pub fn opening(&self) -> Opening {
        self.opening
    }

    pub fn step(&self) -> Step {
        self.step
    }

    /// How many fifth moves Black must offer; until that is settled, the most that it can be.
    pub fn offers_due(&self) -> usize {
        self.offers_due.into()
    }

    pub fn offers(&self) -> &[Point] {
        &self.offers[..self.offers_made.into()]
    }

    /// The colour that the player who acts now holds.
    pub fn actor(&self) -> Stone {
        match self.step {
            Lay(holder, _) | MaySwap(holder) => holder,
            MaySwapOrOfferTen | Offer => X,
            Declare | Keep => O,
        }
    }

    /// Who holds `stone` for now.
    pub fn holder(&self, stone: Stone) -> Seat {
        if stone == X { self.black } else { self.black.other() }
    }

    pub(super) fn choices(&self) -> &'static [Choice] {
        match self.step {
            MaySwap(_) => &[Choice::Black, Choice::White],
            MaySwapOrOfferTen => &[Choice::Black, Choice::White, Choice::OfferTen],
            _ => &[],
        }
    }

    fn advanced(self) -> Next {
        match self.later.split_first() {
            Some((&step, later)) => Next::Steps(Self { step, later, ..self }),
            None => Next::Playing { black: self.black },
        }
    }

    /// The refusal of a move of the wrong kind.
    fn out_of_step(&self) -> Illegal {
        match self.step {
            Lay(..) => Illegal::NoSuchChoice,
            MaySwap(_) | MaySwapOrOfferTen => Illegal::Opening(Breach::ColourNeeded),
            Declare => Illegal::Opening(Breach::NumberNeeded),
            Offer => Illegal::Opening(Breach::OfferNeeded),
            Keep => Illegal::Opening(Breach::NotOffered),
        }
    }

    pub(super) fn after_stone(self, point: Point, size: u8) -> Result<Next, Illegal> {
        match self.step {
            Lay(_, zone) if zone.holds(point, size) => Ok(self.advanced()),
            Lay(_, zone) => Err(Illegal::Opening(Breach::OutOfZone(zone))),
            Keep if self.offers().contains(&point) => Ok(self.advanced()),
            _ => Err(self.out_of_step()),
        }
    }

    pub(super) fn after_choice(self, choice: Choice) -> Result<Next, Illegal> {
        let seat = self.holder(self.actor());
        match choice {
            _ if !self.choices().contains(&choice) => Err(self.out_of_step()),
            Choice::OfferTen => Ok(Self { later: &[Offer, Keep], ..self }.advanced()),
            Choice::Black => Ok(Self { black: seat, ..self }.advanced()),
            _ => Ok(Self { black: seat.other(), ..self }.advanced()),
        }
    }

    pub(super) fn after_declaring(self, offers_due: u8) -> Result<Next, Illegal> {
        let fits = self.step == Declare && (1..=MOST_DECLARED).contains(&offers_due);
        if fits { Ok(Self { offers_due, ..self }.advanced()) } else { Err(self.out_of_step()) }
    }

    /// `twins` are the points that would make the same shape as `point`, itself among them.
    pub(super) fn after_offer(mut self, point: Point, twins: &[Point]) -> Result<Next, Illegal> {
        if self.step != Offer {
            return Err(self.out_of_step());
        }
        if twins.iter().any(|twin| self.offers().contains(twin)) {
            return Err(Illegal::Opening(Breach::OfferedAlready));
        }
        self.offers[usize::from(self.offers_made)] = point;
        self.offers_made += 1;
        Ok(if self.offers_made == self.offers_due { self.advanced() } else { Next::Steps(self) })
    }
}
