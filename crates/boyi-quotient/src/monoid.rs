//! A finite commutative monoid, some of whose elements are marked as losing.

use boyi_core::Reservation;

use crate::bits::Bits;

/// An element, by its number.
pub type Element = u16;

/// The class of the position without heaps.
pub const IDENTITY: Element = 0;

/// The multiplication table, and the losing part.
#[derive(Debug)]
pub struct Monoid {
    pub(crate) table: Vec<Element>,
    pub(crate) losing: Vec<bool>,
    pub(crate) _memory: Reservation,
}

impl Monoid {
    /// The number of elements.
    pub fn order(&self) -> usize {
        self.losing.len()
    }

    /// Every element, in order.
    pub fn elements(&self) -> impl Iterator<Item = Element> + use<> {
        (0..self.order()).map(|element| element as Element)
    }

    /// The products of `x` with every element.
    #[inline]
    pub fn row(&self, x: Element) -> &[Element] {
        &self.table[usize::from(x) * self.order()..][..self.order()]
    }

    /// The product.
    #[inline]
    pub fn times(&self, x: Element, y: Element) -> Element {
        self.table[usize::from(x) * self.order() + usize::from(y)]
    }

    /// Whether the player to move loses the sums of this class.
    #[inline]
    pub fn is_losing(&self, x: Element) -> bool {
        self.losing[usize::from(x)]
    }

    /// The product of the `elements` of some heaps.
    #[inline]
    pub(crate) fn product_of(&self, heaps: &[u64], elements: &[Element]) -> Element {
        let Some((&first, others)) = heaps.split_first() else { return IDENTITY };
        let mut product = elements[first as usize];
        for &heap in others {
            product = self.times(product, elements[heap as usize]);
        }
        product
    }

    /// The elements whose product with `x` is losing.
    pub(crate) fn losing_with(&self, x: Element) -> Bits {
        let row = self.row(x);
        Bits::of(self.order(), |y| self.is_losing(row[y]))
    }
}
