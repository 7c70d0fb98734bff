//! Lets a signal handler find the servers that are running.

use parking_lot::Mutex;

static CLOSE: Mutex<Vec<Box<dyn Fn() + Send>>> = Mutex::new(Vec::new());

/// `close` sends a server's guests away, and waits a moment for them. It does nothing once that server has stopped.
pub fn on_last_call(close: impl Fn() + Send + 'static) {
    CLOSE.lock().push(Box::new(close));
}

/// For a process that is about to die of a signal: gives its guests a moment to get their terminals back.
pub fn see_guests_out() {
    CLOSE.lock().iter().for_each(|close| close());
}
