//! From the atoms of a position to words, and from what a rule has yielded to its moves.

use super::heap::{DEEPEST, Heap};
use super::word::{Type, Word};
use crate::atom::{Atom, Frozen, Holder, Interner};
use crate::moves::Recorder;

/// What it takes to find an object among those that are known.
const INTERNING_STEPS: usize = 30;
/// What it takes to record a position, and for the search to find it by its hash.
const POSITION_STEPS: usize = 60;

impl Heap {
    #[inline]
    pub fn thaw(&mut self, atom: Atom, interner: &Interner) -> Option<Word> {
        if atom.small().is_some() { Some(Word(atom.0)) } else { self.thaw_object(atom, interner) }
    }

    fn thaw_object(&mut self, atom: Atom, interner: &Interner) -> Option<Word> {
        let (holder, atoms) = match interner.object(atom)? {
            Frozen::None => return Some(Word::NONE),
            Frozen::Bool(truth) => return Some(Word::bool(truth)),
            Frozen::Integer(_) => return None,
            Frozen::Str(text) => return self.string(text),
            Frozen::Container(holder, atoms) => (holder, atoms),
        };
        let kind = if holder == Holder::Tuple { Type::Tuple } else { Type::List };
        let items = self.thaw_all(kind, atoms, interner)?;
        match holder {
            Holder::Tuple | Holder::List => Some(items),
            Holder::Set => self.set_of(Type::Set, items),
            Holder::FrozenSet => self.set_of(Type::FrozenSet, items),
            Holder::Dict => None,
        }
    }

    pub fn thaw_all(&mut self, kind: Type, atoms: &[Atom], interner: &Interner) -> Option<Word> {
        let mark = self.pending.len();
        for &atom in atoms {
            let item = self.thaw(atom, interner)?;
            self.push_pending(item)?;
        }
        self.collect(kind, mark)
    }

    /// Appends the atoms of some words.
    #[inline(always)]
    fn freeze_all(
        &mut self,
        items: std::ops::Range<usize>,
        (interner, atoms): (&mut Interner, &mut Vec<Atom>),
        depth: usize,
    ) -> Option<()> {
        self.spend(items.len())?;
        let (mark, mut largest) = (atoms.len(), Word(0));
        atoms.extend(self.words[items.clone()].iter().map(|&word| {
            largest = largest.max(word);
            Atom(word.0)
        }));
        if largest.is_int() {
            return Some(());
        }
        for (nth, at) in items.enumerate() {
            atoms[mark + nth] = self.freeze(self.words[at], (interner, atoms), depth)?;
        }
        Some(())
    }

    /// The atom of `None`, `False` or `True`, which many rules have in every position.
    fn single(&mut self, value: Word, interner: &mut Interner) -> Option<Atom> {
        let truth = value.is(Type::Bool).then(|| self.is_true(value));
        let known = &mut self.singles[truth.map_or(2, usize::from)];
        if known.is_none() {
            *known = interner.intern(truth.map_or(Frozen::None, Frozen::Bool)).ok();
        }
        *known
    }

    /// `scratch` is left as it was.
    fn freeze(
        &mut self,
        value: Word,
        (interner, scratch): (&mut Interner, &mut Vec<Atom>),
        depth: usize,
    ) -> Option<Atom> {
        let holder = match value.kind() {
            Type::Int => return Some(Atom(value.0)),
            Type::None | Type::Bool => return self.single(value, interner),
            Type::Str => {
                self.spend(INTERNING_STEPS + value.span().len())?;
                let mut text = std::mem::take(&mut self.text);
                text.clear();
                text.extend(self.bytes(value));
                self.text = text;
                return interner.intern(Frozen::Str(&self.text)).ok();
            }
            Type::Tuple => Holder::Tuple,
            Type::List => Holder::List,
            Type::Set => Holder::Set,
            Type::FrozenSet => Holder::FrozenSet,
            _ => return None,
        };
        self.spend(INTERNING_STEPS).filter(|()| depth < DEEPEST)?;
        let mark = scratch.len();
        self.freeze_all(self.contents(value), (interner, scratch), depth + 1)?;
        // The integers of a set are in order already.
        if value.is_set() && scratch[mark..].last().is_some_and(|atom| atom.small().is_none()) {
            scratch[mark..].sort_unstable_by_key(|atom| atom.0);
        }
        let atom = interner.intern(Frozen::Container(holder, &scratch[mark..])).ok();
        scratch.truncate(mark);
        atom
    }

    /// Does with all that was yielded what [`Recorder::record`] does with a value.
    pub fn record(&mut self, recorder: &mut Recorder, scratch: &mut Vec<Atom>) -> Option<()> {
        for nth in 0..self.yielded.len() {
            let (mut points, mut after) = (0, self.yielded[nth]);
            if after.is(Type::Scored) {
                (points, after) = (self.words[after.start()].0, self.words[after.start() + 1]);
                recorder.out.list_the_ends();
            }
            if after.is(Type::Parts) {
                recorder.out.list_the_ends();
                for at in after.span() {
                    self.record_position(self.words[at], recorder, scratch)?;
                }
            } else {
                self.record_position(after, recorder, scratch)?;
            }
            recorder.end_move(points).ok()?;
        }
        Some(())
    }

    #[inline(always)]
    fn record_position(
        &mut self,
        value: Word,
        recorder: &mut Recorder,
        scratch: &mut Vec<Atom>,
    ) -> Option<()> {
        self.steps += POSITION_STEPS;
        scratch.clear();
        if (value.is(Type::Tuple) || value.is(Type::List)) && recorder.spreads_sequences() {
            self.freeze_all(self.contents(value), (recorder.interner, scratch), 0)?;
            recorder.add_position(scratch)
        } else {
            let atom = self.freeze(value, (recorder.interner, scratch), 0)?;
            recorder.add_position(&[atom])
        }
    }
}
