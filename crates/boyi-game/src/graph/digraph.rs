//! A directed graph that is held in memory.

use boyi_core::{Budget, Error, Reservation, Result, msg};

/// Stands for no vertex and no value.
pub const NONE: u32 = u32::MAX;

/// A vector of `len` copies of `item`, counted in `memory`.
pub fn filled<T: Clone>(item: T, len: usize, memory: &mut Reservation) -> Result<Vec<T>> {
    let mut vector = Vec::new();
    memory.allocate(&mut vector, len as u64)?;
    vector.resize(len, item);
    Ok(vector)
}

/// A list of numbers for each vertex: usually the ends of its edges.
pub struct Digraph {
    starts: Vec<u32>,
    ends: Vec<u32>,
    memory: Reservation,
}

impl Digraph {
    /// A graph with no vertex yet.
    pub fn new(budget: &Budget) -> Self {
        Self { starts: vec![0], ends: Vec::new(), memory: budget.empty_reservation() }
    }

    /// Adds the next vertex.
    pub fn push(&mut self, ends: &[u32]) -> Result<()> {
        let end = u32::try_from(self.ends.len() + ends.len());
        self.memory.make_room(&mut self.starts, 1)?;
        self.memory.make_room(&mut self.ends, ends.len())?;
        self.starts.push(end.map_err(|_| Error::limit(msg!("search-too-large")))?);
        self.ends.extend_from_slice(ends);
        Ok(())
    }

    /// The graph of fewer than 2^32 edges. Those of one vertex keep their order.
    pub fn from_edges(
        vertices: usize,
        edges: impl DoubleEndedIterator<Item = (u32, u32)> + Clone,
        budget: &Budget,
    ) -> Result<Self> {
        let mut memory = budget.empty_reservation();
        let mut starts = filled(0, vertices + 1, &mut memory)?;
        // `for_each` runs nested iterators as nested loops, which a `for` does not.
        edges.clone().for_each(|(from, _)| starts[from as usize] += 1);
        for vertex in 1..=vertices {
            starts[vertex] += starts[vertex - 1];
        }
        let mut ends = filled(0, starts[vertices] as usize, &mut memory)?;
        edges.rev().for_each(|(from, to)| {
            starts[from as usize] -= 1;
            ends[starts[from as usize] as usize] = to;
        });
        budget.check()?;
        Ok(Self { starts, ends, memory })
    }

    /// Keeps the first of each set of repeated edges.
    pub fn without_repeats(mut self) -> Result<Self> {
        let mut last_from = filled(NONE, self.len(), &mut self.memory)?;
        let (mut start, mut kept) = (0, 0);
        for vertex in 0..self.len() {
            for at in std::mem::replace(&mut start, self.starts[vertex + 1])..start {
                let end = self.ends[at as usize];
                if std::mem::replace(&mut last_from[end as usize], vertex as u32) != vertex as u32 {
                    self.ends[kept] = end;
                    kept += 1;
                }
            }
            self.starts[vertex + 1] = kept as u32;
        }
        self.ends.truncate(kept);
        Ok(self)
    }

    /// Orders the edges of each vertex by `key`. Equal ones keep their order.
    pub fn sort_by_key(&mut self, key: impl Fn(u32) -> u32) {
        for first in (0..self.len()).step_by(Self::BATCH) {
            let starts = &self.starts[first..=self.len().min(first + Self::BATCH)];
            let batch = &self.ends[starts[0] as usize..starts[starts.len() - 1] as usize];
            std::hint::black_box(batch.iter().fold(0, |all, &end| all | key(end)));
            for range in starts.windows(2) {
                self.ends[range[0] as usize..range[1] as usize].sort_by_key(|&end| key(end));
            }
        }
    }

    /// A large graph is gone through this many vertices at a time.
    pub const BATCH: usize = 128;

    /// Starts to load the edges of some vertices, and what `look` reads for each of their ends. In a graph
    /// that outgrows the caches the misses then overlap, where one vertex after another would wait for each.
    pub fn prefetch(&self, vertices: &[u32], look: impl Fn(u32) -> u32) {
        if vertices.len() < 8 {
            return;
        }
        let lists = Vec::from_iter(vertices.iter().map(|&vertex| self.from(vertex)));
        std::hint::black_box(lists.iter().fold(0, |all, ends| all | ends.first().unwrap_or(&0)));
        let mut ends = Vec::with_capacity(8 * lists.len());
        for list in lists {
            ends.extend_from_slice(&list[..list.len().min(16)]);
        }
        std::hint::black_box(ends.into_iter().fold(0, |all, end| all | look(end)));
    }

    /// The number of vertices.
    #[allow(clippy::len_without_is_empty)]
    pub fn len(&self) -> usize {
        self.starts.len() - 1
    }

    /// Every vertex.
    pub fn vertices(&self) -> std::ops::Range<u32> {
        0..self.len() as u32
    }

    /// The ends of the edges from `vertex`. A vertex beyond those that are stored has none.
    #[inline]
    pub fn from(&self, vertex: u32) -> &[u32] {
        match self.starts.get(vertex as usize..) {
            Some(&[start, end, ..]) => &self.ends[start as usize..end as usize],
            _ => &[],
        }
    }

    /// The same graph with every edge turned round.
    pub fn reversed(&self, budget: &Budget) -> Result<Self> {
        let into = |from| self.from(from).iter().map(move |&to| (to, from));
        Self::from_edges(self.len(), self.vertices().flat_map(into), budget)
    }
}
