//! Keeps many slices in a few large blocks.
//!
//! Allocated one by one, they would lie between the short-lived values of a rule. The gaps that
//! those leave are too small for a position that keeps growing, and no budget could count them.

use boyi_core::{Error, Reservation, Result, msg};

const LEAST_BLOCK: usize = 256;

pub struct Shelf<T> {
    blocks: Vec<Vec<T>>,
    stored: usize,
}

/// It is packed, because a search reads one for every move.
#[derive(Clone, Copy)]
#[repr(Rust, packed(2))]
pub struct Spot {
    block: u16,
    start: u32,
    length: u32,
}

impl<T: Copy> Shelf<T> {
    pub fn new() -> Self {
        Self { blocks: Vec::new(), stored: 0 }
    }

    pub fn put(&mut self, items: &[T], memory: &mut Reservation) -> Result<Spot> {
        let length = items.len();
        if self.blocks.last().is_none_or(|last| last.capacity() - last.len() < length) {
            let room = length.max(self.stored / 32).max(LEAST_BLOCK);
            memory.grow((room * size_of::<T>()) as u64)?;
            self.blocks.push(Vec::with_capacity(room));
        }
        let block = self.blocks.len() - 1;
        let start = self.blocks[block].len();
        self.blocks[block].extend_from_slice(items);
        self.stored += length;
        let spot = || {
            let (start, length) = (start.try_into().ok()?, length.try_into().ok()?);
            Some(Spot { block: block.try_into().ok()?, start, length })
        };
        spot().ok_or_else(|| Error::limit(msg!("search-too-large")))
    }

    #[inline]
    pub fn get(&self, spot: Spot) -> &[T] {
        &self.blocks[usize::from(spot.block)][spot.start as usize..][..spot.length as usize]
    }
}
