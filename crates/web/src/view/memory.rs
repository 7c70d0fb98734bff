//! Leaves out of a page the parts that the browser already has.

use std::{
    collections::HashMap,
    hash::{BuildHasher, RandomState},
    mem,
};

use maud::{Markup, html};

#[derive(Default)]
pub struct Memory {
    hasher: RandomState,
    /// The sums of the parts of the last page, and of this one so far.
    sent: HashMap<String, u64>,
    sending: HashMap<String, u64>,
}

impl Memory {
    /// A box whose class is the first word of its name. No two parts of a page have the same name.
    pub fn part(&mut self, name: &str, content: Markup) -> Markup {
        html! {
            @if self.is_known(name, &content) {
                div data-kept=(name) {}
            } @else {
                div class=[name.split(' ').next()] data-part=(name) { (content) }
            }
        }
    }

    /// Ends a page. There is nothing to send if it is the same as the last.
    pub fn finish(&mut self, page: Markup) -> Option<String> {
        let is_known = self.is_known("", &page) && self.sent == self.sending;
        self.sent = mem::take(&mut self.sending);
        (!is_known).then(|| page.into_string())
    }

    fn is_known(&mut self, name: &str, content: &Markup) -> bool {
        let sum = self.hasher.hash_one(&content.0);
        self.sending.insert(name.to_owned(), sum);
        self.sent.get(name) == Some(&sum)
    }
}
