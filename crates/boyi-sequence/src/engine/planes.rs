//! The common values of the latest heaps, one-hot in planes of bytes.
//!
//! Index i of heap n is bit i % 8 of byte n in plane i / 8. One load from a plane thus tells, for
//! 64 heaps at once, which of 8 values lie at a given distance behind them.
//!
//! A load that crosses two cache lines takes twice as long. So the lines overlap: each holds 64 heaps, of
//! which the later 32 are also the first of the next line. Any 32 heaps in a row then lie within one line.

use boyi_core::{Budget, Reservation, Result};

use super::space::Space;
use crate::store::Cell;

/// The heaps of a block.
pub(super) const LANES: usize = 64;
/// The heaps of a wide block.
pub(super) const WIDE: usize = 8 * LANES;
/// The heaps from the start of one line to that of the next.
pub(super) const HALF: usize = LANES / 2;
/// The indices in a [`Quad`].
pub(super) const QUAD_INDICES: usize = 32;

/// Four planes of one block.
pub(super) type Quad = [[u8; LANES]; 4];

/// A cache line.
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C, align(64))]
pub(super) struct Line(pub [u8; LANES]);

/// Where the 32 heaps from `offset` on lie in a plane. The next 32 lie one line further.
#[inline(always)]
pub(super) fn place(offset: usize) -> usize {
    offset + offset / HALF * HALF
}

/// A sliding window of planes.
pub(super) struct Planes {
    lines: Vec<Line>,
    /// The bytes of a plane.
    stride: usize,
    /// How far behind a block the window reaches. Heaps below 1 read as empty.
    reach: usize,
    /// The offset of the heap `origin`: the reach in whole lines, and one more.
    lead: usize,
    origin: usize,
    /// For each plane, the heap after the latest that is in it, or 0.
    ends: Vec<usize>,
    _memory: Reservation,
}

/// The planes as a kernel sees them, for one block.
#[derive(Clone, Copy)]
pub(super) struct View<'a> {
    pub bytes: &'a [u8],
    pub stride: usize,
    /// The offset of the block's first heap in each plane.
    pub offset: usize,
    heap: usize,
    ends: &'a [usize],
}

impl View<'_> {
    /// The planes that hold a heap at most `distance` before the block, or a later one.
    pub fn live_planes(&self, distance: usize) -> impl Iterator<Item = usize> {
        (0..self.ends.len())
            .filter(move |&plane| self.ends[plane] > self.heap.saturating_sub(distance))
    }
}

impl Planes {
    /// Empty planes for `indices` indices, placed at the block that starts with `heap`.
    pub fn new(indices: usize, reach: usize, heap: usize, budget: &Budget) -> Result<Self> {
        let lead = reach.next_multiple_of(HALF) + HALF;
        // An odd number of lines keeps the planes from competing for the same cache sets.
        let per_plane = ((lead + lead / 2 + WIDE) / HALF + 4) | 1;
        let (mut lines, mut memory) = (Vec::new(), budget.empty_reservation());
        memory.allocate(&mut lines, (indices / 8) as u64 * per_plane as u64)?;
        lines.resize(indices / 8 * per_plane, Line([0; LANES]));
        let (stride, ends) = (per_plane * LANES, vec![0; indices / 8]);
        Ok(Self { lines, stride, reach, lead, origin: heap, ends, _memory: memory })
    }

    pub fn reach(&self) -> usize {
        self.reach
    }

    #[inline]
    pub fn set(&mut self, heap: usize, index: usize) {
        let at = index / 8 * self.stride + place(heap + self.lead - self.origin);
        let bytes: &mut [u8] = bytemuck::cast_slice_mut(&mut self.lines);
        (bytes[at], bytes[at - HALF]) = (1 << (index % 8), 1 << (index % 8));
        self.ends[index / 8] = heap + 1;
    }

    /// Places the window after `values`, and holds just their common ones.
    pub fn refill<T: Cell>(&mut self, space: &Space, values: &[T]) {
        let planes = self.lines.chunks_mut(self.stride / LANES);
        for (plane, end) in planes.zip(&mut self.ends).filter(|(_, end)| **end > 0) {
            plane.fill(Line([0; LANES]));
            *end = 0;
        }
        self.origin = values.len();
        for (heap, value) in
            values.iter().enumerate().skip(values.len().saturating_sub(self.reach).max(1))
        {
            if let Some(index) = space.common_index(heap, value.index()) {
                self.set(heap, index);
            }
        }
    }

    /// The same, if it holds those before the heap `reached` and no others. That saves time unless it is far behind.
    pub fn follow<T: Cell>(&mut self, space: &Space, values: &[T], reached: Option<usize>) {
        let Some(reached) =
            reached.filter(|&it| it <= values.len() && values.len() - it < self.reach)
        else {
            return self.refill(space, values);
        };
        for (start, block) in (reached..).step_by(WIDE).zip(values[reached..].chunks(WIDE)) {
            self.slide_to(start);
            for (heap, value) in (start..).zip(block) {
                self.set(heap, space.index(value.index()));
            }
        }
    }

    /// Slides the window, if need be, so that it holds the wide block that starts with `heap`.
    pub fn slide_to(&mut self, heap: usize) {
        if place(heap + self.lead - self.origin + WIDE) <= self.stride {
            return;
        }
        let (passed, kept) = ((heap - self.origin) / HALF, self.lead / HALF + 1);
        let held = kept.min(self.stride / LANES - passed);
        let is_used = |(_, end): &(_, &usize)| **end > self.origin.saturating_sub(self.lead);
        for (plane, _) in self.lines.chunks_mut(self.stride / LANES).zip(&self.ends).filter(is_used)
        {
            plane.copy_within(passed..passed + held, 0);
            plane[held..].fill(Line([0; LANES]));
        }
        self.origin += passed * HALF;
    }

    pub fn view(&self, heap: usize) -> View<'_> {
        View {
            bytes: bytemuck::cast_slice(&self.lines),
            stride: self.stride,
            offset: heap + self.lead - self.origin,
            heap,
            ends: &self.ends,
        }
    }
}
