//! Genus symbols, which tell how single heaps behave in misère play.

use std::fmt;

use boyi_core::{Budget, msg};
use boyi_quotient::GenusSymbol;

use super::{Listing, Table, TableRequest};
use crate::Error;
use crate::games::opener::Opener;

/// The genus of a heap. It displays as in Winning Ways, such as `4^146`.
#[derive(Clone, Debug, PartialEq)]
pub struct Genus(GenusSymbol);

impl Genus {
    /// The Grundy value.
    pub fn grundy(&self) -> u32 {
        self.0.normal
    }

    /// The misère values of the heap with 0, 1, 2 and more Nim heaps of 2 added. The last two alternate for
    /// ever. The player to move loses the heap alone if the first is 0.
    pub fn misere_values(&self) -> &[u32] {
        &self.0.misere
    }

    /// Whether it behaves as a position of Nim, in every sum of tame games.
    pub fn is_tame(&self) -> bool {
        self.0.is_tame
    }
}

impl fmt::Display for Genus {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

/// The genera of the heaps from 0 to `to`.
pub(super) fn genera(
    request: &TableRequest,
    to: u64,
    budget: &Budget,
) -> Result<Vec<Genus>, Error> {
    if request.listing != Listing::Entries {
        return Err(boyi_core::Error::input(msg!("genus-needs-entries")).into());
    }
    let mut opened = Opener::new(&request.options, true, None, budget).only(&request.game)?;
    Ok(opened.solver.genera(opened.game, to)?.into_iter().map(Genus).collect())
}

impl Table {
    /// The genus of a heap. `None` outside the table, and unless [genera](TableRequest::genus) were asked for.
    pub fn genus(&self, heap: u64) -> Option<&Genus> {
        self.genera.get(usize::try_from(heap).ok()?).filter(|_| self.entry(&[heap]).is_some())
    }

    /// The heaps of the table with their genera, if those were asked for.
    #[doc(hidden)]
    pub fn genera(&self) -> Option<impl Iterator<Item = (u64, &Genus)>> {
        let listed = (0..).zip(&self.genera).filter(|&(heap, _)| self.entry(&[heap]).is_some());
        (!self.genera.is_empty()).then_some(listed)
    }
}
