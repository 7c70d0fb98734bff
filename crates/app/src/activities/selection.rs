//! Choosing among the rows of a list, and among the values of an option.

use crate::Intent;

/// Moves the selection among `count` rows as `intent` asks. Returns the row, if it is chosen too.
pub fn chosen(intent: &Intent, selected: &mut usize, count: usize) -> Option<usize> {
    let (&Intent::Select(row) | &Intent::Choose(row)) = intent else { return None };
    *selected = (row < count).then_some(row)?;
    matches!(intent, Intent::Choose(_)).then_some(row)
}

/// The value that follows `current`, where the first follows the last.
pub fn after<T: Clone + PartialEq>(values: &[T], current: &T) -> Option<T> {
    values.iter().skip_while(|&value| value != current).nth(1).or(values.first()).cloned()
}
