//! Numbers texts in the order in which they are met.
//!
//! The table of a large graph lies outside every cache. So a slot holds a short text itself, and
//! the slots of many texts can be fetched together.

use std::hash::BuildHasher;

use boyi_core::{Budget, Reservation, Result, WordList};
use boyi_game::{NONE, filled};
use hashbrown::DefaultHashBuilder;

/// No text in UTF-8 has this byte, so it marks the key of a long one.
const LONG: u64 = 0xff << 56;

#[derive(Clone, Copy)]
#[repr(C, packed(4))]
struct Slot {
    /// A text of up to eight bytes, or the hash of a longer one.
    key: u64,
    number: u32,
}

const FREE: Slot = Slot { key: 0, number: NONE };

pub(super) struct Numbering {
    texts: WordList,
    /// A power of two of them, of which at most three quarters are taken.
    slots: Vec<Slot>,
    hasher: DefaultHashBuilder,
    budget: Budget,
    slots_memory: Reservation,
    texts_memory: Reservation,
}

impl Numbering {
    pub fn new(budget: &Budget) -> Self {
        Self {
            texts: WordList::default(),
            slots: vec![FREE; 4],
            hasher: DefaultHashBuilder::default(),
            budget: budget.clone(),
            slots_memory: budget.empty_reservation(),
            texts_memory: budget.empty_reservation(),
        }
    }

    pub fn len(&self) -> usize {
        self.texts.len()
    }

    pub fn get(&self, number: u32) -> &str {
        self.texts.get(number as usize)
    }

    fn key(&self, text: &str) -> u64 {
        if text.len() > 8 || text.starts_with('\0') {
            return self.hasher.hash_one(text) | LONG;
        }
        text.bytes().fold(0, |key, byte| key << 8 | u64::from(byte))
    }

    fn home(&self, key: u64) -> usize {
        self.hasher.hash_one(key) as usize & (self.slots.len() - 1)
    }

    /// The slot that holds a text, or else the free one that would.
    fn place(&self, key: u64, is_text: impl Fn(u32) -> bool) -> usize {
        let mut at = self.home(key);
        loop {
            let Slot { key: held, number } = self.slots[at];
            if number == NONE || (held == key && (key < LONG || is_text(number))) {
                return at;
            }
            at = (at + 1) & (self.slots.len() - 1);
        }
    }

    pub fn find(&self, text: &str) -> Option<u32> {
        let at = self.place(self.key(text), |number| self.get(number) == text);
        Some(self.slots[at].number).filter(|&number| number != NONE)
    }

    /// Starts to load the slots of some texts, so that their cache misses overlap.
    pub fn prefetch<'a>(&self, texts: impl Iterator<Item = &'a str>) {
        let homes = Vec::from_iter(texts.map(|text| self.home(self.key(text))));
        std::hint::black_box(homes.into_iter().fold(0, |all, at| all | self.slots[at].number));
    }

    /// The number of a text, which is the next one if the text is new.
    pub fn add(&mut self, text: &str) -> Result<u32> {
        if 4 * (self.len() + 1) > 3 * self.slots.len() {
            self.grow()?;
        }
        let key = self.key(text);
        let at = self.place(key, |number| self.get(number) == text);
        if self.slots[at].number == NONE {
            self.texts_memory.grow(WordList::WORD_BYTES + text.len() as u64)?;
            self.slots[at] = Slot { key, number: self.len() as u32 };
            self.texts.push(text);
        }
        Ok(self.slots[at].number)
    }

    fn grow(&mut self) -> Result<()> {
        let mut memory = self.budget.empty_reservation();
        let larger = filled(FREE, 2 * self.slots.len(), &mut memory)?;
        for slot in std::mem::replace(&mut self.slots, larger) {
            if slot.number != NONE {
                let at = self.place(slot.key, |_| false);
                self.slots[at] = slot;
            }
        }
        self.slots_memory = memory;
        Ok(())
    }
}

#[test]
fn texts_of_any_length_keep_their_numbers() {
    let (mut rng, mut numbering) =
        (fastrand::Rng::with_seed(22), Numbering::new(&Budget::default()));
    let mut expected = std::collections::HashMap::new();
    for _ in 0..20_000 {
        let text: String = (0..rng.usize(..11)).map(|_| ['a', '\0', 'é'][rng.usize(..3)]).collect();
        assert_eq!(numbering.find(&text), expected.get(&text).copied(), "{text:?}");
        let (number, next) = (numbering.add(&text).unwrap(), expected.len() as u32);
        assert_eq!(numbering.get(number), text);
        assert_eq!(number, *expected.entry(text).or_insert(next));
    }
}
