//! Takes the splits with distant rare heaps off the proposer. Their other parts lie several blocks back, so
//! another thread can mark them before the proposer gets there.

use std::sync::mpsc::{Receiver, Sender, channel};

use boyi_core::{Budget, Cpu, Result};

use super::super::kernels::split_values_wide;
use super::super::partners::Distances;
use super::super::planes::{Planes, WIDE};
use super::super::space::Space;
use crate::store::Cell;

/// A rare heap is distant from here on.
pub(super) const LEAD: usize = 8 * WIDE;

/// The marks of a wide block, for the first planes.
pub(super) type Marks = Vec<[u8; WIDE]>;

/// A wide block that has been proposed. It asks for so many planes of the block `LEAD` after it.
pub(super) struct Errand<T> {
    pub start: usize,
    pub values: Vec<T>,
    pub planes: usize,
}

/// The proposer's end of the way to a scout.
pub(super) struct Link<T> {
    pub errands: Sender<Errand<T>>,
    pub marks: Receiver<Marks>,
}

/// The scout's end.
pub(super) struct Duty<T> {
    errands: Receiver<Errand<T>>,
    marks: Sender<Marks>,
}

pub(super) fn link<T>() -> (Link<T>, Duty<T>) {
    let ((errands, to_do), (done, marks)) = (channel(), channel());
    (Link { errands, marks }, Duty { errands: to_do, marks: done })
}

pub(super) struct Scout {
    planes: Planes,
    distant: Distances,
    cpu: Cpu,
}

impl Scout {
    pub fn new(space: &Space, distant: Distances, cpu: Cpu, budget: &Budget) -> Result<Self> {
        Ok(Self {
            planes: Planes::new(space.indices(), distant.farthest(), 0, budget)?,
            distant,
            cpu,
        })
    }

    /// Prepares for the blocks after `known`.
    pub fn begin<T: Cell>(&mut self, space: &Space, known: &[T]) {
        self.planes.refill(space, known);
    }

    /// Does the errands that are waiting.
    pub fn catch_up<T: Cell>(&mut self, space: &Space, duty: &Duty<T>) {
        for errand in duty.errands.try_iter() {
            self.run(space, &errand, duty);
        }
    }

    /// Does errands until the proposer has no more.
    pub fn finish<T: Cell>(&mut self, space: &Space, duty: &Duty<T>) {
        for errand in duty.errands.iter() {
            self.run(space, &errand, duty);
        }
    }

    fn run<T: Cell>(&mut self, space: &Space, errand: &Errand<T>, duty: &Duty<T>) {
        let ahead = errand.start + LEAD;
        self.planes.slide_to(ahead);
        for (heap, value) in (errand.start..).zip(&errand.values) {
            self.planes.set(heap, space.index(value.index()));
        }
        let mut marks = vec![[0; WIDE]; errand.planes];
        split_values_wide(self.cpu, self.planes.view(ahead), &self.distant, 0, &mut marks);
        // A proposer that has stopped early wants no more.
        let _ = duty.marks.send(marks);
    }
}
