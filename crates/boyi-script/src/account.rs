//! Counts the steps and the memory of running code, and frees deep values without deep recursion.
//!
//! Values are freed where no budget is at hand, so the counts belong to the thread.

use std::any::Any;
use std::cell::{Cell, Ref, RefCell};
use std::rc::Rc;

use boyi_core::{Budget, Error, Reservation, Result, msg};

/// About two seconds of work.
const MOST_STEPS: u64 = 200_000_000;
const STEPS_PER_CHECK: u64 = 1 << 16;
const BYTES_PER_STEP: usize = 32;
const RESERVED_AT_ONCE: usize = 1 << 18;
/// One operation on longer numbers could not be interrupted soon enough.
pub const MOST_BITS: usize = 1 << 24;
const DEEPEST_DROP: u32 = 40;

thread_local! {
    static PAYER: RefCell<Option<Rc<Account>>> = const { RefCell::new(None) };
    static STEPS: Cell<u64> = const { Cell::new(0) };
    static NEXT_CHECK: Cell<u64> = const { Cell::new(0) };
    static LIVE: Cell<usize> = const { Cell::new(0) };
    static RESERVED: Cell<usize> = const { Cell::new(0) };
    static DROP_DEPTH: Cell<u32> = const { Cell::new(0) };
    static HAS_POSTPONED: Cell<bool> = const { Cell::new(false) };
    static POSTPONED: RefCell<Vec<Box<dyn Any>>> = const { RefCell::new(Vec::new()) };
}

/// The budget of one script.
pub struct Account {
    pub budget: Budget,
    memory: RefCell<Reservation>,
    /// What was alive on the thread before, such as an earlier script's list that holds itself.
    foreign: usize,
    reserved: Cell<usize>,
    call_began: Cell<u64>,
    /// The steps of all calls that have ended.
    pub spent: Cell<u64>,
    /// A limit on the steps of one call that is lower than the usual one, and that no time limit lifts.
    pub patience: Cell<Option<u64>>,
}

/// While this lives, the thread's work is charged to one account.
pub struct Charging {
    /// Who paid before. A rule that is called back may solve another.
    outer: Option<Rc<Account>>,
}

impl Account {
    pub fn new(budget: &Budget) -> Rc<Self> {
        let memory = RefCell::new(budget.empty_reservation());
        Rc::new(Self {
            budget: budget.clone(),
            memory,
            foreign: LIVE.get(),
            reserved: 0.into(),
            call_began: 0.into(),
            spent: 0.into(),
            patience: None.into(),
        })
    }

    /// Begins a call, with a fresh allowance of steps.
    pub fn charge(self: &Rc<Self>) -> Charging {
        self.call_began.set(STEPS.get());
        RESERVED.set(self.reserved.get());
        Charging { outer: PAYER.replace(Some(Rc::clone(self))) }
    }

    fn reserve(&self, bytes: usize) -> Result<()> {
        let bytes = bytes.saturating_add(RESERVED_AT_ONCE);
        self.memory.borrow_mut().resize(bytes.saturating_sub(self.foreign) as u64)?;
        self.reserved.set(bytes);
        RESERVED.set(bytes);
        Ok(())
    }
}

impl Drop for Charging {
    fn drop(&mut self) {
        let Some(account) = PAYER.replace(self.outer.take()) else { return };
        account.spent.set(account.spent.get() + (STEPS.get() - account.call_began.get()));
        if account.reserved.get() > LIVE.get() + 4 * RESERVED_AT_ONCE {
            // Shrinking cannot fail.
            let _ = account.reserve(LIVE.get());
        }
    }
}

/// Counts steps of about ten nanoseconds each.
#[inline]
pub fn spend(steps: usize) -> Result<()> {
    let total = STEPS.get() + (steps as u64).min(2 * MOST_STEPS);
    STEPS.set(total);
    if total < NEXT_CHECK.get() && LIVE.get() <= RESERVED.get() { Ok(()) } else { settle(0) }
}

/// Asks for room before a value of `bytes` is built.
#[inline]
pub fn afford(bytes: usize) -> Result<()> {
    if bytes > RESERVED_AT_ONCE { settle(bytes) } else { Ok(()) }
}

/// Counts the steps of a multiplication, and refuses one that is too long.
pub fn pay_for_product(a_bits: usize, b_bits: usize) -> Result<()> {
    if a_bits.saturating_add(b_bits) > MOST_BITS {
        return Err(Error::limit(msg!("script-huge-integer", bits = MOST_BITS)));
    }
    spend(a_bits.max(b_bits) / 64 * (1 + (a_bits.min(b_bits) / 64).isqrt()))
}

#[cold]
fn settle(more_bytes: usize) -> Result<()> {
    let Some(account) = PAYER.with_borrow(Clone::clone) else { return Ok(()) };
    NEXT_CHECK.set(STEPS.get() + STEPS_PER_CHECK);
    account.budget.check()?;
    account.reserve(LIVE.get().saturating_add(more_bytes))?;
    let usual = if account.budget.has_time_limit() { u64::MAX } else { MOST_STEPS };
    if STEPS.get() - account.call_began.get() > account.patience.get().unwrap_or(usual) {
        return Err(Error::limit(msg!("script-endless")).with_hint(msg!("script-endless-hint")));
    }
    Ok(())
}

/// Data whose memory can be counted.
pub trait Weigh: Default + 'static {
    /// The bytes that it holds apart from itself and from other counted data.
    fn bytes(&self) -> usize {
        0
    }
}

/// Counted data that several values refer to.
pub struct Shared<T: Weigh>(Rc<Counted<T>>);

struct Counted<T: Weigh> {
    data: RefCell<T>,
    bytes: Cell<usize>,
    edits: Cell<u64>,
}

impl<T: Weigh> Shared<T> {
    pub fn new(data: T) -> Self {
        let bytes = Self::weight(&data);
        LIVE.set(LIVE.get() + bytes);
        STEPS.set(STEPS.get() + (bytes / BYTES_PER_STEP) as u64);
        Self(Rc::new(Counted { data: data.into(), bytes: bytes.into(), edits: 0.into() }))
    }

    fn weight(data: &T) -> usize {
        const ALLOCATOR_OVERHEAD: usize = 40;
        size_of::<Counted<T>>() + ALLOCATOR_OVERHEAD + data.bytes()
    }

    #[inline]
    pub fn get(&self) -> Ref<'_, T> {
        self.0.data.borrow()
    }

    /// Changes the data. `change` must not reach the same data by another way.
    #[inline]
    pub fn edit<R>(&self, change: impl FnOnce(&mut T) -> R) -> R {
        let mut data = self.0.data.borrow_mut();
        let result = change(&mut data);
        let bytes = Self::weight(&data);
        LIVE.set(LIVE.get() + bytes - self.0.bytes.replace(bytes));
        self.0.edits.set(self.0.edits.get() + 1);
        result
    }

    pub fn edits(&self) -> u64 {
        self.0.edits.get()
    }

    pub fn is(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }

    pub fn owners(&self) -> usize {
        Rc::strong_count(&self.0)
    }
}

impl<T: Weigh> Default for Shared<T> {
    fn default() -> Self {
        Self::new(T::default())
    }
}

impl<T: Weigh> Clone for Shared<T> {
    fn clone(&self) -> Self {
        Self(Rc::clone(&self.0))
    }
}

impl<T: Weigh> Drop for Counted<T> {
    fn drop(&mut self) {
        LIVE.set(LIVE.get() - self.bytes.get());
        let data = std::mem::take(self.data.get_mut());
        let depth = DROP_DEPTH.get();
        if depth >= DEEPEST_DROP {
            HAS_POSTPONED.set(true);
            return POSTPONED.with_borrow_mut(|queue| queue.push(Box::new(data)));
        }
        DROP_DEPTH.set(depth + 1);
        drop(data);
        if depth == 0 && HAS_POSTPONED.get() {
            while POSTPONED.with_borrow_mut(Vec::pop).is_some() {}
            HAS_POSTPONED.set(false);
        }
        DROP_DEPTH.set(depth);
    }
}
