//! The moves from one position, and how they are read from what a rule yields.

use boyi_core::{Error, Reservation, Result, abridged_list, msg};

use crate::atom::{Atom, Interner};
use crate::signature::Signature;
use crate::value::Value;

/// The moves from one position. One buffer serves many calls.
#[derive(Default)]
pub struct Moves {
    pub(crate) atoms: Vec<Atom>,
    /// The length of every position, or 0 if the fields below tell them apart.
    width: usize,
    position_ends: Vec<usize>,
    /// The points of each move, and the number of positions up to its end.
    move_ends: Vec<(i64, usize)>,
}

/// A move of the integer tier that is not one plain position.
pub struct Group {
    pub points: i64,
    pub parts: usize,
    /// The number of atoms up to its end.
    pub end: usize,
}

impl Moves {
    /// The number of moves.
    #[inline]
    pub fn len(&self) -> usize {
        match self.width {
            0 => self.move_ends.len(),
            1 => self.atoms.len(),
            width => self.atoms.len() / width,
        }
    }

    /// Whether there is no move.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// All atoms end to end, if every move is one unscored position of a fixed length.
    #[inline]
    pub fn plain(&self) -> Option<&[Atom]> {
        (self.width > 0).then_some(&self.atoms)
    }

    /// Lends the bits of all atoms to `borrower`, which may keep them and leave an equal buffer.
    #[inline]
    pub fn lend<T>(&mut self, borrower: impl FnOnce(&mut Vec<u64>) -> T) -> T {
        // Both conversions are made in place, and compile to nothing.
        let mut bits = std::mem::take(&mut self.atoms).into_iter().map(|it| it.0 as u64).collect();
        let result = borrower(&mut bits);
        self.atoms = bits.into_iter().map(|it| Atom(it as i64)).collect();
        result
    }

    /// All atoms end to end, and the number of positions up to the end of each move, unless the moves are plain.
    pub fn grouped(&self) -> (&[Atom], impl ExactSizeIterator<Item = usize>) {
        (&self.atoms, self.move_ends.iter().map(|&(_, end)| end))
    }

    /// Where each position ends among the atoms of [`Self::grouped`], unless the moves are plain.
    pub fn position_ends(&self) -> &[usize] {
        &self.position_ends
    }

    /// The points of a move, and the positions that it leaves.
    pub fn get(&self, nth: usize) -> (i64, impl Iterator<Item = &[Atom]>) {
        let (points, positions) = if self.width > 0 {
            (0, nth..nth + 1)
        } else {
            let (points, end) = self.move_ends[nth];
            (points, nth.checked_sub(1).map_or(0, |last| self.move_ends[last].1)..end)
        };
        let start = |at: usize| match self.width {
            0 if at > 0 => self.position_ends[at - 1],
            width => at * width,
        };
        (points, positions.map(move |at| &self.atoms[start(at)..start(at + 1)]))
    }

    #[inline]
    pub(crate) fn reset(&mut self, signature: &Signature) {
        self.width = if signature.rest.is_some() { 0 } else { signature.parameters.len() };
        self.atoms.clear();
        self.position_ends.clear();
        self.move_ends.clear();
    }

    /// Joins plain positions into the moves that `groups` describe.
    pub(crate) fn group(&mut self, groups: &[Group]) {
        let width = std::mem::take(&mut self.width);
        let mut done = 0;
        for group in groups {
            // Counting up to the end saves a division for each move.
            while (done + group.parts) * width < group.end {
                done += 1;
                self.move_ends.push((0, done));
            }
            done += group.parts;
            self.move_ends.push((group.points, done));
        }
        let count = self.atoms.len() / width;
        self.move_ends.extend((done + 1..=count).map(|end| (0, end)));
        self.position_ends.extend((1..=count).map(|nth| nth * width));
    }

    pub(crate) fn list_the_ends(&mut self) {
        if self.width > 0 {
            for count in 1..=self.len() {
                self.position_ends.push(count * self.width);
                self.move_ends.push((0, count));
            }
            self.width = 0;
        }
    }
}

/// Adds the values that a rule yields to its moves.
pub struct Recorder<'a> {
    pub signature: &'a Signature,
    pub interner: &'a mut Interner,
    pub memory: &'a mut Reservation,
    /// The position whose moves they are.
    pub from: &'a [Atom],
    pub out: &'a mut Moves,
}

impl Recorder<'_> {
    pub fn record(&mut self, value: &Value) -> Result<()> {
        let (mut points, before) = (0, self.interner.thawed_bytes());
        if let Value::Scored(pair) = value {
            let pair = pair.get();
            let small = pair[0].small().and_then(|points| Atom(points).small());
            points =
                small.ok_or_else(|| Error::limit(msg!("script-huge-integer", bits = 62u32)))?;
            self.out.list_the_ends();
            self.positions(&pair[1])?;
        } else {
            self.positions(value)?;
        }
        self.end_move(points)?;
        self.interner.afford_thawing(before)
    }

    #[inline]
    pub fn end_move(&mut self, points: i64) -> Result<()> {
        if self.out.width == 0 {
            self.memory.make_room(&mut self.out.move_ends, 1)?;
            self.out.move_ends.push((points, self.out.position_ends.len()));
        }
        Ok(())
    }

    /// Whether a tuple or a list that is yielded holds the arguments, and is not itself the only one.
    #[inline]
    pub fn spreads_sequences(&self) -> bool {
        self.signature.parameters.len() != 1 || self.signature.rest.is_some()
    }

    /// Adds a position whose arguments are frozen already. `None` if anything is wrong with it.
    #[inline(always)]
    pub fn add_position(&mut self, given: &[Atom]) -> Option<()> {
        let Signature { parameters, rest, .. } = self.signature;
        if given.len() > parameters.len() && rest.is_none() {
            return None;
        }
        self.memory.make_room(&mut self.out.atoms, given.len().max(parameters.len())).ok()?;
        self.out.atoms.extend_from_slice(given);
        for parameter in parameters.iter().skip(given.len()) {
            self.out.atoms.push(parameter.default?);
        }
        self.end_position().ok()
    }

    #[inline]
    fn end_position(&mut self) -> Result<()> {
        if self.out.width == 0 {
            self.memory.make_room(&mut self.out.position_ends, 1)?;
            self.out.position_ends.push(self.out.atoms.len());
        }
        Ok(())
    }

    fn positions(&mut self, value: &Value) -> Result<()> {
        let Value::Parts(parts) = value else { return self.position(value) };
        self.out.list_the_ends();
        parts.get().iter().try_for_each(|part| self.position(part))
    }

    fn position(&mut self, value: &Value) -> Result<()> {
        match value {
            Value::Tuple(items) | Value::List(items) if self.signature.keywords > 0 => {
                let arguments = self.with_keywords(&items.get())?;
                self.arguments(&arguments, value)
            }
            Value::Tuple(items) | Value::List(items) if self.spreads_sequences() => {
                self.arguments(&items.get(), value)
            }
            _ => self.arguments(std::slice::from_ref(value), value),
        }
    }

    /// What is yielded as `b, i`, as `(*b, i)` or as `b` alone, in the order of a position.
    fn with_keywords(&self, given: &[Value]) -> Result<Vec<Value>> {
        let (first, count) = (self.signature.positional(), self.signature.keywords);
        let mut items = given.to_vec();
        let mut ends_with_keywords = self.signature.keywords_trail;
        if let Some(Value::Tuple(list) | Value::List(list)) = given.get(first)
            && given.len() == first + 1 + count
        {
            items.splice(first..=first, list.get().iter().cloned());
            ends_with_keywords = true;
        }
        if !ends_with_keywords {
            for &atom in &self.from[first..first + count] {
                items.push(self.interner.thaw(atom)?);
            }
        }
        if items.len() < first + count {
            return Err(self.wrong_shape(&Value::tuple(given.to_vec())));
        }
        items[first..].rotate_right(count);
        Ok(items)
    }

    fn wrong_shape(&self, whole: &Value) -> Error {
        let Signature { parameters, rest, .. } = self.signature;
        let mut names: Vec<_> = parameters.iter().map(|one| one.name.as_str()).collect();
        if let Some(rest) = rest {
            names.insert(self.signature.positional(), &rest.name);
        }
        let parameters = abridged_list(&names, ", ");
        Error::input(msg!("script-shape", value = whole.shown(), parameters = parameters))
    }

    fn arguments(&mut self, given: &[Value], whole: &Value) -> Result<()> {
        let Signature { parameters, rest, .. } = self.signature;
        if given.len() > parameters.len() && rest.is_none() {
            return Err(self.wrong_shape(whole));
        }
        self.memory.make_room(&mut self.out.atoms, given.len().max(parameters.len()))?;
        for value in given {
            self.out.atoms.push(self.interner.freeze(value, 0)?);
        }
        for parameter in parameters.iter().skip(given.len()) {
            let default = parameter.default.ok_or_else(|| self.wrong_shape(whole))?;
            self.out.atoms.push(default);
        }
        self.end_position()
    }
}
