//! Requests and reports that look at a game over a domain.

pub(crate) mod check;
pub(crate) mod discover;
pub(crate) mod discovery;
pub(crate) mod domain;
mod process;
pub(crate) mod program;
pub(crate) mod prove;
pub(crate) mod stress;

use boyi_core::Budget;
use boyi_discover::Subject;

use crate::games::opener::Opener;
use crate::{Domain, Error, GameOptions};

fn subject(
    game: &str,
    domain: &Domain,
    misere: bool,
    options: &GameOptions,
    budget: &Budget,
) -> Result<Subject, Error> {
    let opened = Opener::new(options, misere, None, budget).only(game)?;
    Ok(Subject::new(opened, &domain.0, budget)?)
}
