//! The proof of a user's own formula.

use std::io::{self, Write};

use boyi_core::{Budget, msg};
use boyi_discover::{Asked, Claim};
use serde_json::json;

use crate::fields::{Configured, Fields};
use crate::json::{Report, Sealed, write_line};
use crate::text::render;
use crate::{Block, Domain, Error, GameOptions, Lang, Natural, Text};

/// What [`prove`] is asked. A formula is a Python expression over the parameters of the [`Domain`].
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct ProveRequest {
    game: String,
    claim: Claim,
    domain: Domain,
    misere: bool,
    options: GameOptions,
    asked: Asked,
    comments: Lang,
}

impl ProveRequest {
    /// The claim that the player to move loses exactly where `formula` is true.
    pub fn lose_if(game: &str, formula: &str) -> Self {
        Self {
            game: game.to_owned(),
            claim: Claim::LoseIf(formula.to_owned()),
            domain: Domain::default(),
            misere: false,
            options: GameOptions::default(),
            asked: Asked::default(),
            comments: Lang::English,
        }
    }

    /// The claim that `formula` is the Grundy value.
    pub fn grundy(game: &str, formula: &str) -> Self {
        Self { claim: Claim::Grundy(formula.to_owned()), ..Self::lose_if(game, "") }
    }

    /// A request whose claim is yet to be read from its fields.
    #[doc(hidden)]
    pub fn about(game: &str, comments: Lang) -> Self {
        Self { comments, ..Self::lose_if(game, "") }
    }

    /// The scope: every position, however large, that the lower ends and the filter of `domain` admit.
    pub fn domain(self, domain: Domain) -> Self {
        Self { domain, ..self }
    }

    /// Whether whoever cannot move wins.
    pub fn misere(self, misere: bool) -> Self {
        Self { misere, ..self }
    }

    /// How files that the game names are read.
    pub fn options(self, options: GameOptions) -> Self {
        Self { options, ..self }
    }

    /// Whether to give the proof in words.
    pub fn explain(self, explain: bool) -> Self {
        Self { asked: Asked { explain, ..self.asked }, ..self }
    }

    /// Asks for the obligations as SMT-LIB, with comments in `comments`. A proved claim that has none is then an error.
    pub fn smt(self, comments: Lang) -> Self {
        Self { asked: Asked { smt: true, ..self.asked }, comments, ..self }
    }
}

impl Configured for ProveRequest {
    fn with_fields(self, fields: &Fields) -> Result<Self, Error> {
        let claim = match (fields.text("lose_if")?, fields.text("grundy")?) {
            (Some(formula), None) => Claim::LoseIf(formula.to_owned()),
            (None, Some(formula)) => Claim::Grundy(formula.to_owned()),
            _ => {
                return Err(boyi_core::Error::input(msg!(
                    "usage-missing",
                    argument = "lose_if | grundy"
                ))
                .into());
            }
        };
        Ok(Self {
            claim,
            domain: self.domain.with_fields(fields)?,
            options: self.options.with_fields(fields)?,
            misere: fields.flag("misere")?,
            asked: Asked { explain: fields.flag("explain")?, smt: fields.flag("smt")? },
            ..self
        })
    }
}

/// The report of [`prove`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Proof {
    /// The positions that the claim is about.
    pub scope: Text,
    /// What refutes the claim. If there is none, it is proved.
    pub witness: Option<Witness>,
    /// The proof in words, if there is one and it was asked for.
    pub explanation: Vec<Block>,
    /// The obligations as SMT-LIB, if they were asked for. A refuted claim may have none.
    pub smt: Option<String>,
}

/// A position at which, or at an option of which, a formula is wrong.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Witness {
    /// The numbers of the parameters.
    pub position: Vec<Natural>,
    /// What is wrong there.
    pub reason: Text,
}

/// Proves a formula for every position of a scope, however large, or refutes it.
///
/// A claim that is beyond the method gives an error of the kind [`Limit`](crate::ErrorKind::Limit).
///
/// ```
/// use boyi::{Budget, ProveRequest};
///
/// let proof = boyi::prove(&ProveRequest::grundy("bash:3", "n % 4"), &Budget::default())?;
/// assert_eq!((proof.witness, proof.scope.to_string().as_str()), (None, "all n ≥ 0"));
/// # Ok::<(), boyi::Error>(())
/// ```
pub fn prove(request: &ProveRequest, budget: &Budget) -> Result<Proof, Error> {
    let mut subject =
        super::subject(&request.game, &request.domain, request.misere, &request.options, budget)?;
    let say = |message| render(&message, request.comments);
    let proof = boyi_discover::prove(&mut subject, &request.claim, request.asked, &say)?;
    Ok(Proof {
        scope: Text::new(proof.scope),
        witness: proof.refutation.map(|it| Witness {
            position: it.witness.into_iter().map(Natural).collect(),
            reason: Text::new(it.reason),
        }),
        explanation: proof.explanation.into_iter().map(Block::new).collect(),
        smt: proof.smt,
    })
}

impl Sealed for Proof {}

impl Report for Proof {
    fn write_json(&self, output: &mut dyn Write, lang: Lang) -> io::Result<()> {
        let position = |it: &Witness| Vec::from_iter(it.position.iter().map(Natural::to_string));
        let mut json = json!({
            "proved": self.witness.is_none(),
            "scope": self.scope.render(lang),
            "witness": self.witness.as_ref().map(position),
        });
        if let Some(witness) = &self.witness {
            json["reason"] = witness.reason.render(lang).into();
        }
        if !self.explanation.is_empty() {
            json["explanation"] = self.explanation.iter().map(|block| block.json(lang)).collect();
        }
        if let Some(smt) = &self.smt {
            json["smt"] = smt.as_str().into();
        }
        write_line(output, &json)
    }
}
