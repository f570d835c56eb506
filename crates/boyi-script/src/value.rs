//! Python's values, and the memory that each holds. What is done with them is in other modules.
//!
//! These types stand together because they hold each other.

use std::collections::VecDeque;
use std::rc::Rc;

use boyi_core::Result;
use dashu_int::IBig;
use dashu_int::ops::BitTest;
use hashbrown::HashTable;

use crate::account::{Shared, Weigh};
use crate::form::code::Code;
use crate::range::Range;

/// The deepest nesting that is compared, hashed, shown or used as a position.
pub const DEEPEST: usize = 200;

#[derive(Clone, Default)]
pub enum Value {
    /// A variable that has no value yet.
    #[default]
    Unbound,
    None,
    False,
    True,
    Int(i64),
    /// An integer that `Int` cannot hold.
    Big(Shared<IBig>),
    Float(Float),
    Str(Shared<String>),
    Tuple(Shared<Vec<Value>>),
    List(Shared<Vec<Value>>),
    Set(Shared<Set>),
    FrozenSet(Shared<Set>),
    Dict(Shared<Dict>),
    Deque(Shared<Deque>),
    View(Shared<View>),
    Range(Shared<Range>),
    Cursor(Shared<Cursor>),
    Generator(Shared<Generator>),
    Function(Shared<Function>),
    Native(&'static Native),
    Hint(Shared<Hint>),
    /// What `object()` returns.
    Object(Shared<()>),
    /// A variable that an inner function uses.
    Cell(Shared<Value>),
    Parts(Shared<Vec<Value>>),
    /// The points and the position.
    Scored(Shared<Vec<Value>>),
}

/// The bits of a float. As an integer, they let every value pass in the same two registers.
#[derive(Clone, Copy)]
pub struct Float(pub u64);

#[derive(Clone, Default)]
pub struct Function {
    pub code: Option<Rc<Code<Value>>>,
    /// One for each named parameter, `Unbound` where there is none.
    pub defaults: Vec<Value>,
    pub cells: Vec<Value>,
    pub cache: Option<Cache>,
}

#[derive(Clone, Default)]
pub struct Cache {
    /// If there is a `most`, the entry that was used longest ago comes first.
    pub entries: Shared<Dict>,
    pub most: Option<usize>,
    pub is_typed: bool,
    /// Whether a call that needs its own value is reported at once.
    pub detects_cycles: bool,
}

/// A hash table that keeps the order of insertion.
#[derive(Clone, Default)]
pub struct Dict {
    pub entries: Vec<Option<Entry>>,
    pub index: HashTable<(u64, usize)>,
    /// No entry lies before this place.
    pub first: usize,
    pub changes: u64,
    pub kind: DictKind,
}

#[derive(Clone, Default)]
pub enum DictKind {
    #[default]
    Plain,
    Counter,
    /// A `defaultdict`, with its factory or `None`.
    Default(Value),
}

#[derive(Clone, Default)]
pub struct Deque {
    pub items: VecDeque<Value>,
    pub most: Option<u64>,
    pub changes: u64,
}

#[derive(Clone)]
pub struct Entry {
    pub hash: u64,
    pub key: Value,
    pub value: Value,
}

/// What `keys()`, `values()` or `items()` returns.
#[derive(Default)]
pub struct View {
    pub dict: Shared<Dict>,
    pub part: Part,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Part {
    #[default]
    Keys,
    Values,
    Items,
}

/// It has no slots until its first item comes, and then a power of two.
#[derive(Default)]
pub struct Set {
    pub slots: Vec<Slot>,
    pub len: usize,
    pub vacated: usize,
    pub arrivals: u64,
    /// Where `pop` looks first.
    pub finger: usize,
}

#[derive(Clone, Default)]
pub enum Slot {
    #[default]
    Empty,
    /// A search goes on past it.
    Vacated,
    Taken(Member),
}

#[derive(Clone)]
pub struct Member {
    pub hash: u64,
    pub key: Value,
    /// How many were added before it.
    pub arrival: u64,
}

#[derive(Default)]
pub struct Cursor {
    /// `None` once it has ended.
    pub source: Value,
    /// The next place; going backwards, the one after it.
    pub next: usize,
    pub is_reversed: bool,
    /// What must stay as it was: the size of a set, or how often a deque or the keys of a dict have changed.
    pub stamp: u64,
}

#[derive(Default)]
pub enum Generator {
    #[default]
    Ended,
    Paused(Box<Frame>),
    Running,
}

/// A call in progress.
pub struct Frame {
    pub code: Rc<Code<Value>>,
    /// The variables, and above them the operands.
    pub stack: Vec<Value>,
    pub next: usize,
    pub purpose: Purpose,
    /// The generator for which it is running.
    pub generator: Option<Shared<Generator>>,
}

/// What becomes of the values that a frame returns or yields.
#[derive(Default)]
pub enum Purpose {
    #[default]
    Return,
    /// The value is also stored in a cache under a key.
    Remember(Box<(Cache, Value)>),
    /// One item of a generator is wanted, for a loop that ends at the given instruction.
    Next(usize),
    /// Every item goes to a list, by way of the function.
    Collect(Shared<Vec<Value>>, Gather),
    /// Every item goes to the caller of the machine.
    Report,
}

/// A function whose name begins with its module, as in `math_gcd`.
pub struct Native {
    pub name: &'static str,
    /// If there is one, a generator that is the last argument is first run to its end.
    pub gather: Option<Gather>,
    pub least: usize,
    pub most: usize,
    pub run: Run,
}

pub type Run = fn(&[Value]) -> Result<Value>;

/// Takes an item of a generator into the list that will stand for it.
pub type Gather = fn(&Shared<Vec<Value>>, Value) -> Result<()>;

/// What is mostly written for annotations. Any use that is not exact is refused.
#[derive(Default)]
pub enum Hint {
    #[default]
    Ellipsis,
    /// A name with its module, such as `typing.Iterable`.
    Named(String),
    /// What a subscript or a call has made of that name.
    Derived(String),
    /// Such as `list[int]`.
    Alias(&'static Native),
    Union(Vec<Value>),
}

impl Weigh for () {}
impl Weigh for Value {}
impl Weigh for View {}
impl Weigh for Cursor {}

impl Weigh for Function {
    fn bytes(&self) -> usize {
        self.defaults.bytes() + self.cells.bytes()
    }
}

impl Weigh for IBig {
    fn bytes(&self) -> usize {
        self.bit_len() / 8
    }
}

impl Weigh for String {
    fn bytes(&self) -> usize {
        self.capacity()
    }
}

impl Weigh for Vec<Value> {
    fn bytes(&self) -> usize {
        self.capacity() * size_of::<Value>()
    }
}

impl Weigh for Dict {
    fn bytes(&self) -> usize {
        self.entries.capacity() * size_of::<Entry>() + self.index.capacity() * 20
    }
}

impl Weigh for Deque {
    fn bytes(&self) -> usize {
        self.items.capacity() * size_of::<Value>()
    }
}

impl Weigh for Set {
    fn bytes(&self) -> usize {
        self.slots.capacity() * size_of::<Slot>()
    }
}

impl Weigh for Generator {
    fn bytes(&self) -> usize {
        match self {
            Self::Paused(frame) => size_of::<Frame>() + frame.stack.bytes(),
            _ => 0,
        }
    }
}

impl Weigh for Hint {
    fn bytes(&self) -> usize {
        match self {
            Self::Named(name) | Self::Derived(name) => name.bytes(),
            Self::Union(members) => members.bytes(),
            _ => 0,
        }
    }
}
