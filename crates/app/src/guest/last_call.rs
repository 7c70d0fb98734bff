//! Lets a signal handler find the server that is running.

use parking_lot::Mutex;

static CLOSE: Mutex<Option<Box<dyn Fn() + Send>>> = Mutex::new(None);

/// `close` sends the guests of the latest server away, and waits a moment for them.
pub fn on_last_call(close: impl Fn() + Send + 'static) {
    *CLOSE.lock() = Some(Box::new(close));
}

/// For a process that is about to die of a signal: gives its guests a moment to get their terminals back.
pub fn see_guests_out() {
    if let Some(close) = &*CLOSE.lock() {
        close();
    }
}
