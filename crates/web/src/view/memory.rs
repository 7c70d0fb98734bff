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
    changed: String,
}

impl Memory {
    /// Keeps the place of a box whose class is the first word of its name. No two parts of a page have the same name,
    /// and none holds another.
    pub fn part(&mut self, name: &str, content: Markup) -> Markup {
        if !self.is_known(name, &content) {
            self.changed += &html! { div class=[name.split(' ').next()] data-part=(name) { (content) } }.0;
        }
        html! { div data-kept=(name) {} }
    }

    /// The page, and after it the parts that have changed. There is nothing to send if all is as it was.
    pub fn finish(&mut self, page: Markup) -> Option<String> {
        let (is_known, changed) = (self.is_known("", &page), mem::take(&mut self.changed));
        self.sent = mem::take(&mut self.sending);
        (!is_known || !changed.is_empty()).then(|| page.0 + &changed)
    }

    fn is_known(&mut self, name: &str, content: &Markup) -> bool {
        let sum = self.hasher.hash_one(&content.0);
        self.sending.insert(name.to_owned(), sum);
        self.sent.get(name) == Some(&sum)
    }
}
