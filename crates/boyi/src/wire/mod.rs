//! Requests and reports as they pass between the library and the command, the page and Python.
//!
//! It is not part of the public interface.

mod answer;
mod request;
mod respond;

pub use crate::fields::{Configured, Fields, size};
pub use crate::front::Front;
pub use crate::games::turn::{Choice, Turn, TurnRequest, turn};
pub use crate::nimber::{nimber_error, nimber_power, nimber_text, nimber_value};
pub use crate::patterns::program::usual_words;
pub use crate::survey::{Record, SurveyFile};
pub use answer::Answer;
pub use boyi_game::Picture;
pub use request::{Given, Request};
pub use respond::{language_of, respond};
