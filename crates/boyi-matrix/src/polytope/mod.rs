//! The polytope {x ≥ 0, Mx ≤ 1} of a positive matrix M, walked by integer pivoting.

mod integer;
mod tableau;
mod vertices;

pub(crate) use tableau::Tableau;
pub(crate) use vertices::{Vertices, vertices};
