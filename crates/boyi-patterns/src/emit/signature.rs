//! The parameters of emitted functions, by names that are safe in their language.

use super::language::Language;
use super::names::safe_names;
use super::own::OwnCode;
use crate::parameters::Parameters;

/// How the functions of a file take a position.
#[derive(Clone, Debug, Default)]
pub struct Arguments {
    /// How many of the single numbers stand before the list.
    pub list_at: usize,
    /// Whether Python takes the items of the list one by one.
    pub is_starred: bool,
    /// The default values of the first single numbers.
    pub defaults: Vec<Option<i64>>,
    /// Where some numbers are the user's own expressions. Python computes them; others are given them.
    pub own: Option<OwnCode>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Slot {
    Number(usize),
    List,
}

pub struct Signature<'a> {
    pub parameters: Parameters,
    pub slots: Vec<Slot>,
    pub arguments: &'a Arguments,
    /// What the parameters that stand for expressions are.
    pub legend: Vec<String>,
}

impl<'a> Signature<'a> {
    pub fn new(language: Language, given: &Parameters, arguments: &'a Arguments) -> Self {
        let mut slots = Vec::from_iter((0..given.names.len()).map(Slot::Number));
        let (mut parameters, mut legend) = (given.clone(), Vec::new());
        let mut names = given.names.clone();
        if let Some(list) = &given.list {
            slots.insert(arguments.list_at.min(slots.len()), Slot::List);
            names.push(list.name.clone());
        }
        if language != Language::Python || arguments.own.is_none() {
            parameters.names = safe_names(language, &names);
            for (safe, name) in parameters.names.iter().zip(&names) {
                if name.contains(|letter: char| !letter.is_alphanumeric() && letter != '_') {
                    legend.push(format!("{safe} = {name}"));
                }
            }
            if let Some(list) = &mut parameters.list {
                list.name = parameters.names.pop().unwrap_or_default();
            }
        }
        Self { parameters, slots, arguments, legend }
    }

    pub fn name(&self, slot: Slot) -> &str {
        match slot {
            Slot::Number(index) => self.parameters.name(index),
            Slot::List => self.parameters.list_name(),
        }
    }

    /// The default of a slot, if all later ones have one too.
    pub fn default(&self, slot: Slot) -> Option<i64> {
        let of = |slot: &Slot| match slot {
            Slot::Number(index) => self.arguments.defaults.get(*index).copied().flatten(),
            Slot::List => None,
        };
        let mut later = self.slots.iter().skip_while(|other| **other != slot);
        of(&slot).filter(|&default| default >= 0 && later.all(|other| of(other).is_some()))
    }

    /// The arguments of a call that passes the parameters on, with `lend` before the list.
    pub fn passed(&self, lend: &str) -> String {
        let mut passed = Vec::new();
        for (at, &slot) in self.slots.iter().enumerate() {
            let name = self.name(slot);
            passed.push(match slot {
                Slot::List => format!("{lend}{name}"),
                _ if lend == "*" && self.slots[..at].contains(&Slot::List) => {
                    format!("{name}={name}")
                }
                _ => name.to_owned(),
            });
        }
        passed.join(", ")
    }

    /// What Python puts before the list.
    pub fn star(&self) -> &'static str {
        if self.arguments.is_starred { "*" } else { "" }
    }
}
