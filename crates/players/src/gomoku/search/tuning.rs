//! The numbers that shape the search, as `gridcade train gomoku learn --tune` fits them.

/// The unit of depth.
pub const PLY: i32 = 100;

macro_rules! tuning {
    ($($(#[$doc:meta])* $name:ident = $value:literal by $step:literal,)+) => {
        #[derive(Clone, Copy, Debug)]
        pub struct Tuning {
            $($(#[$doc])* pub $name: i32,)+
        }

        impl Default for Tuning {
            fn default() -> Self {
                Self { $($name: $value,)+ }
            }
        }

        impl Tuning {
            /// Each number with its name, and a change large enough to show in a match.
            pub fn knobs(&mut self) -> Vec<(&'static str, &mut i32, i32)> {
                vec![$((stringify!($name), &mut self.$name, $step),)+]
            }
        }
    };
}

tuning! {
    /// The depth that a move costs unless it answers a threat.
    quiet_step = 64 by 20,
    /// The depth that an answer to a threat costs.
    defence_step = 2 by 12,
    /// Further cost for each bit of doubt about the likeliest move.
    doubt_step = 35 by 10,
    /// A later move's reduction for each bit of surprise.
    surprise_reduction = 72 by 12,
    /// The same again for each doubling of the depth.
    deep_reduction = 7 by 5,
    /// Taken off every reduction.
    reduction_relief = 99 by 40,
    /// Taken off as well on the principal variation.
    principal_relief = 75 by 40,
    /// And for a four that answers no threat.
    four_relief = 60 by 50,
    /// Further reduction for each move that has been tried.
    lateness_reduction = 2 by 8,
    /// Taken off the depth of a deep position that has no best move in the table.
    stranger_reduction = 39 by 40,
    /// A move that was reduced by more than this, and seems good, is tried at half the reduction first.
    halfway_reduction = 347 by 80,
    /// Further reduction for each 100 that the evaluation is short of alpha.
    deficit_reduction = 32 by 12,
    /// A move reduced to this far beyond the horizon is not searched.
    pruning_depth = 153 by 50,
    /// How much further that limit lies while every move so far loses.
    rescue_depth = 66 by 80,
    /// How far, in percent, a bound in the table replaces the evaluation that it contradicts.
    table_trust = 41 by 25,
    /// A position this far above beta, plus the slope for each ply, is not searched.
    futility_base = 5 by 30,
    futility_slope = 122 by 30,
    /// A position this far below alpha, plus the slope for each ply, is searched only for fours.
    razor_base = 243 by 80,
    razor_slope = 188 by 50,
    /// A position this far above beta is tried with a pass, at a depth reduced by so much.
    pass_margin = 258 by 100,
    pass_reduction = 234 by 80,
    /// The most that a move's history adds to its rating.
    history_gain = 209 by 50,
    /// The same for the opponent's history of that point.
    rival_gain = 39 by 40,
    /// What a move gains if it was the last refutation of the move before.
    counter_gain = 60 by 30,
    /// What a refutation from the table adds to its history, in percent of a searched one.
    recall_merit = 101 by 50,
    /// What the first move of a chain of fours adds to its history.
    chain_merit = 207 by 120,
    /// How far from a forbidden point a chain of fours looks for a four that must be blocked there.
    trap_reach = 4 by 0,
    /// Half the width of the first window around the last iteration's score.
    aspiration = 52 by 20,
    /// The solver's nodes for each 100 of the search's: to look for a win, and for the opponent's.
    attack_share = 0 by 0,
    guard_share = 0 by 0,
}

impl Tuning {
    /// For a person who wants the truth of a position, where a proof is worth more than a little depth.
    pub fn for_analysis() -> Self {
        Self { attack_share: 150, guard_share: 20, ..Self::default() }
    }
}
