//! Known heaps of splits, arranged for the kernel that reads them. A known heap is given by its index, and by
//! the distance from the heap that is split back to the other part.

use super::planes::QUAD_INDICES;
#[cfg(target_arch = "x86_64")]
use super::planes::{LANES, View, WIDE, place};

fn narrow(number: usize) -> u32 {
    u32::try_from(number).expect("a window is under 4 GiB")
}

/// One known heap of a split: the other heap lies `distance` behind the heap that is split.
#[derive(Clone, Copy, Debug)]
pub(super) struct Partner {
    pub distance: u32,
    /// The known heap's index, divided by [`QUAD_INDICES`].
    pub quad: u32,
}

/// Known heaps, grouped by the rest of their index so that a group shares one shuffle.
#[derive(Clone, Debug, Default)]
pub(super) struct Partners {
    /// By the low three bits of the index, and by the next two.
    groups: [[Vec<Partner>; 4]; 8],
    len: usize,
    farthest: usize,
    /// The union of the bits of all `quad`s.
    quad_bits: usize,
}

impl Partners {
    pub fn push(&mut self, distance: usize, index: usize) {
        let partner = Partner { distance: narrow(distance), quad: narrow(index / QUAD_INDICES) };
        self.groups[index % 8][index / 8 % 4].push(partner);
        self.len += 1;
        self.farthest = self.farthest.max(distance);
        self.quad_bits |= index / QUAD_INDICES;
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn groups(&self) -> &[[Vec<Partner>; 4]; 8] {
        &self.groups
    }

    /// Whether every load for `quad` stays inside `view`.
    #[cfg(target_arch = "x86_64")]
    pub fn fit(&self, view: View, quad: usize) -> bool {
        self.farthest <= view.offset
            && place(view.offset + LANES) <= view.stride
            && ((quad | self.quad_bits) + 1) * 4 * view.stride <= view.bytes.len()
    }
}

impl FromIterator<(usize, usize)> for Partners {
    fn from_iter<I: IntoIterator<Item = (usize, usize)>>(heaps: I) -> Self {
        let mut partners = Self::default();
        for (distance, index) in heaps {
            partners.push(distance, index);
        }
        partners
    }
}

/// The distances of the known heaps of one index.
#[derive(Clone, Debug)]
pub(super) struct Group {
    pub index: usize,
    pub distances: Vec<u32>,
}

/// Known heaps by their index, for a wide block and many planes.
#[derive(Clone, Debug, Default)]
pub(super) struct Distances {
    /// By falling length, so that the processor foresees where each loop over a group ends.
    groups: Vec<Group>,
    farthest: usize,
}

impl Distances {
    pub fn push(&mut self, distance: usize, index: usize) {
        let mut at =
            self.groups.iter().position(|it| it.index == index).unwrap_or(self.groups.len());
        if at == self.groups.len() {
            self.groups.push(Group { index, distances: Vec::new() });
        }
        self.groups[at].distances.push(narrow(distance));
        while at > 0 && self.groups[at - 1].distances.len() < self.groups[at].distances.len() {
            self.groups.swap(at - 1, at);
            at -= 1;
        }
        self.farthest = self.farthest.max(distance);
    }

    pub fn groups(&self) -> &[Group] {
        &self.groups
    }

    pub fn farthest(&self) -> usize {
        self.farthest
    }

    /// Whether every load for a wide block stays inside `view`.
    #[cfg(target_arch = "x86_64")]
    pub fn fit(&self, view: View) -> bool {
        self.farthest <= view.offset && place(view.offset + WIDE) <= view.stride
    }
}

/// Where the other part of a split lies.
#[derive(Clone, Copy, Debug)]
pub(super) struct Source {
    pub distance: u32,
    pub plane: u32,
}

/// Known heaps for a wide block and one plane of values, by the low three bits of their index.
#[derive(Clone, Debug, Default)]
pub(super) struct Witnesses {
    groups: [Vec<Source>; 8],
    farthest: usize,
    last_plane: usize,
}

impl Witnesses {
    pub fn new(target: usize, heaps: &[(usize, usize)]) -> Self {
        let mut witnesses = Self::default();
        for &(distance, index) in heaps {
            let plane = target ^ (index / 8);
            witnesses.groups[index % 8]
                .push(Source { distance: narrow(distance), plane: narrow(plane) });
            witnesses.farthest = witnesses.farthest.max(distance);
            witnesses.last_plane = witnesses.last_plane.max(plane);
        }
        witnesses
    }

    pub fn groups(&self) -> &[Vec<Source>; 8] {
        &self.groups
    }

    pub fn farthest(&self) -> usize {
        self.farthest
    }

    /// Whether every load for a wide block stays inside `view`.
    #[cfg(target_arch = "x86_64")]
    pub fn fit(&self, view: View) -> bool {
        self.farthest <= view.offset
            && place(view.offset + WIDE) <= view.stride
            && (self.last_plane + 1) * view.stride <= view.bytes.len()
    }
}
