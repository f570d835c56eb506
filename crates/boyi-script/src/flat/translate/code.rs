//! The pieces that a function is translated into.

use std::cell::Cell;
use std::num::NonZero;
use std::rc::Rc;

use crate::flat::run::{Heap, Slot, Type, Word};
use crate::operator::Comparison;

/// The end of a loop, of a round or of a call, to which control is passing.
#[derive(Clone, Copy, PartialEq)]
pub struct Exit(pub NonZero<u32>);

/// Nothing catches it.
pub const GIVE_UP: Exit = Exit(NonZero::<u32>::MAX);

pub type Flow = Result<(), Exit>;
pub type Action = Box<dyn Fn(&mut Heap) -> Flow>;
type Condition = Box<dyn Fn(&mut Heap) -> Option<bool>>;
type Computation = Box<dyn Fn(&mut Heap) -> Option<Word>>;
type Consumer = Box<dyn Fn(&mut Heap, Word) -> Flow>;

impl Exit {
    #[inline(always)]
    pub fn catch(self, flow: Flow) -> Flow {
        if flow == Err(self) { Ok(()) } else { flow }
    }
}

/// The commonest forms are evaluated where they are used, without a call.
pub enum Test {
    /// It holds if bit 0, 1 or 2 of the mask is set, for less, equal or greater.
    Order(Comparison, u8, [Slot; 2]),
    /// `==`, or `!=` if the flag is not set.
    Equal(bool, [Operand; 2]),
    Other(Condition),
}

pub fn condition(holds: impl Fn(&mut Heap) -> Option<bool> + 'static) -> Test {
    Test::Other(Box::new(holds))
}

impl Test {
    #[inline(always)]
    pub fn holds(&self, heap: &mut Heap) -> Option<bool> {
        match *self {
            Self::Order(comparison, mask, [a, b]) => {
                let (a, b) = (*heap.slot(a), *heap.slot(b));
                if a.is_int() && b.is_int() {
                    return Some(mask >> (u8::from(a >= b) + u8::from(a > b)) & 1 != 0);
                }
                heap.holds(comparison, a.bound()?, b.bound()?)
            }
            Self::Equal(wanted, [ref a, ref b]) => {
                let (a, b) = (a.get(heap)?, b.get(heap)?);
                Some(heap.equals(a, b, 0)? == wanted)
            }
            Self::Other(ref holds) => holds(heap),
        }
    }
}

pub enum Operand {
    Slot(Slot),
    /// Such as `i + 1`.
    Offset(Slot, i32),
    Computed(Computation),
}

pub fn computed(compute: impl Fn(&mut Heap) -> Option<Word> + 'static) -> Option<Operand> {
    Some(Operand::Computed(Box::new(compute)))
}

/// An action that does not jump.
pub fn plain(act: impl Fn(&mut Heap) -> Option<()> + 'static) -> Option<Action> {
    Some(Box::new(move |heap| act(heap).ok_or(GIVE_UP)))
}

impl Operand {
    #[inline(always)]
    pub fn get(&self, heap: &mut Heap) -> Option<Word> {
        match self {
            Self::Slot(slot) => heap.slot(*slot).bound(),
            Self::Offset(slot, offset) => {
                Word::int(heap.slot(*slot).number()? + i64::from(*offset))
            }
            Self::Computed(compute) => compute(heap),
        }
    }
}

/// What is assigned to.
pub enum Target {
    Slot(Slot),
    Pair(Slot, Slot),
    Unpack(Vec<Target>),
    /// Anything else, as the action that takes the value from a slot.
    Other(Slot, Action),
}

impl Target {
    #[inline(always)]
    pub fn store(&self, heap: &mut Heap, value: Word) -> Option<()> {
        match self {
            Self::Slot(slot) => *heap.slot(*slot) = value,
            _ => self.store_indirectly(heap, value)?,
        }
        Some(())
    }

    fn store_indirectly(&self, heap: &mut Heap, value: Word) -> Option<()> {
        match self {
            Self::Slot(_) => self.store(heap, value),
            Self::Pair(first, second) => {
                let items = heap.iterated(value)?;
                let [a, b] = heap.words[items] else { return None };
                (*heap.slot(*first), *heap.slot(*second)) = (a, b);
                Some(())
            }
            Self::Unpack(targets) => {
                let mut items = heap.iterated(value).filter(|it| it.len() == targets.len())?;
                if value.kind() == Type::List {
                    // A target may be one of its own items.
                    items = heap.copy(Type::Tuple, items)?.span();
                }
                targets.iter().zip(items).try_for_each(|(it, at)| it.store(heap, heap.words[at]))
            }
            Self::Other(slot, action) => {
                *heap.slot(*slot) = value;
                action(heap).ok()
            }
        }
    }
}

/// What takes the items of an iterable.
pub enum Sink {
    /// They join the sequence that is being built.
    Pending,
    /// They are the rule's moves. The flag says whether any code changes a list or a set.
    Moves(Rc<Cell<bool>>),
    Loop(Round),
    Other(Consumer),
}

pub struct Round {
    pub target: Target,
    /// The body runs only if this holds.
    pub filter: Option<Test>,
    pub body: Body,
    pub steps: usize,
}

pub enum Body {
    /// That of a comprehension whose items join the sequence that is being built.
    Push(Operand),
    Other(Action),
}

impl Round {
    #[inline(always)]
    fn run(&self, heap: &mut Heap) -> Flow {
        heap.spend(self.steps).ok_or(GIVE_UP)?;
        if let Some(filter) = &self.filter
            && !filter.holds(heap).ok_or(GIVE_UP)?
        {
            return Ok(());
        }
        match &self.body {
            Body::Push(item) => item.get(heap).and_then(|it| heap.push_pending(it)).ok_or(GIVE_UP),
            Body::Other(action) => action(heap),
        }
    }
}

pub fn sink(take: impl Fn(&mut Heap, Word) -> Flow + 'static) -> Rc<Sink> {
    Rc::new(Sink::Other(Box::new(take)))
}

impl Sink {
    #[inline(always)]
    pub fn take(&self, heap: &mut Heap, item: Word) -> Flow {
        match self {
            Self::Pending => heap.push_pending(item).ok_or(GIVE_UP),
            Self::Moves(changes) => {
                let item = if changes.get() { heap.snapshot(item, 0) } else { Some(item) };
                heap.yielded.push(item.ok_or(GIVE_UP)?);
                // The limit on steps then bounds their number.
                heap.spend(16).ok_or(GIVE_UP)
            }
            Self::Loop(round) => {
                round.target.store(heap, item).ok_or(GIVE_UP)?;
                round.run(heap)
            }
            Self::Other(take) => {
                heap.spend(4).ok_or(GIVE_UP)?;
                take(heap, item)
            }
        }
    }

    /// Takes a tuple of two, which is not built if it would be unpacked at once.
    #[inline(always)]
    pub fn take_pair(&self, heap: &mut Heap, pair: [Word; 2]) -> Flow {
        if let Self::Loop(round) = self
            && let Target::Pair(first, second) = round.target
        {
            (*heap.slot(first), *heap.slot(second)) = pair.into();
            return round.run(heap);
        }
        let pair = heap.make(Type::Tuple, &pair).ok_or(GIVE_UP)?;
        self.take(heap, pair)
    }
}

/// A function that is called from outside.
pub struct Entry {
    /// Those of the named parameters, and then that of `*rest`.
    pub parameters: Vec<Slot>,
    pub has_rest: bool,
    /// Its value. If that is the moves, they have been yielded too.
    pub body: Operand,
}
