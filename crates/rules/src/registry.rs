//! The one table that ties each game's name to its type.

/// Evaluates `$body` with `$game` standing for the type of the game `$kind`.
#[macro_export]
macro_rules! with_game {
    ($kind:expr, $game:ident => $body:expr) => {
        $crate::with_game!(@rows $kind, $game, $body;
            Twenty48 => twenty48::Twenty48,
            Snake => snake::Snake,
            TicTacToe => tictactoe::TicTacToe,
            Duel => duel::Duel,
            Gomoku => gomoku::Gomoku,
        )
    };
    (@rows $kind:expr, $game:ident, $body:expr; $($variant:ident => $module:ident::$type:ident,)+) => {
        match $kind {
            $($crate::Kind::$variant => {
                type $game = $crate::$module::$type;
                $body
            })+
        }
    };
}
