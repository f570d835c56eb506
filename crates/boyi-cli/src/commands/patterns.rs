//! The commands that look for a pattern, and that test or prove one.

use boyi::wire::{Configured, Fields};
use boyi::{Budget, CheckRequest, DiscoverRequest, Error, ProveRequest};
use boyi_core::msg;

use crate::files::TextFile;
use crate::output::Output;
use crate::{args, show};

pub fn discover(
    arguments: &args::Discover,
    budget: &Budget,
    output: &mut Output,
) -> Result<(), Error> {
    let request = DiscoverRequest::new(&arguments.game).comments_in(output.style.lang);
    let request = request.with_fields(&Fields::of(arguments))?;
    output.report(&boyi::discover(&request, budget)?, show::patterns::write_discovery)
}

pub fn check(arguments: &args::Check, budget: &Budget, output: &mut Output) -> Result<(), Error> {
    let request = CheckRequest::about(&arguments.game).with_fields(&Fields::of(arguments))?;
    let report = boyi::check(&request, budget)?;
    output.status = report.counterexample.is_some().into();
    output.report(&report, show::patterns::write_check)
}

pub fn prove(arguments: &args::Prove, budget: &Budget, output: &mut Output) -> Result<(), Error> {
    let lang = output.style.lang;
    let mut request =
        ProveRequest::about(&arguments.game, lang).with_fields(&Fields::of(arguments))?;
    let file = arguments
        .smt
        .as_deref()
        .map(|path| TextFile::new(path, arguments.game.as_ref()))
        .transpose()?;
    if file.is_some() {
        request = request.smt(lang);
    }
    let mut proof = boyi::prove(&request, budget)?;
    let is_unwritten = file.is_some() && proof.smt.is_none();
    if let Some((file, text)) = file.zip(proof.smt.take()) {
        file.save(&text)?;
    }
    output.status = proof.witness.is_some().into();
    output.report(&proof, |proof, output| {
        show::patterns::write_proof(proof, output)?;
        if is_unwritten {
            show::blocks::write_paragraph("", &output.say(msg!("smt-unwritten")), output)
        } else {
            Ok(())
        }
    })
}
