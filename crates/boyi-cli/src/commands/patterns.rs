//! The commands that look for a pattern, that test or prove one, and that test a program.

use std::io::Write;

use boyi::wire::{Configured, Fields};
use boyi::{Budget, CheckRequest, DiscoverRequest, Error, ProveRequest, StressRequest};
use boyi_core::msg;

use crate::files::TextFile;
use crate::output::Output;
use crate::{args, show};

pub fn discover(
    arguments: &args::Discover,
    budget: &Budget,
    output: &mut Output,
) -> Result<(), Error> {
    let request = DiscoverRequest::new(arguments.game.as_deref().unwrap_or_default())
        .comments_in(output.style.lang);
    let request = request.with_fields(&Fields::of(arguments))?;
    let found = boyi::discover(&request, budget)?;
    // Standard output then holds nothing but the file.
    for note in found
        .notes
        .iter()
        .filter(|_| !output.style.json && (found.code.is_some() || found.dot.is_some()))
    {
        let _ = writeln!(std::io::stderr(), "{}", note.render(output.style.lang));
    }
    output.report(&found, show::patterns::write_discovery)
}

pub fn check(arguments: &args::Check, budget: &Budget, output: &mut Output) -> Result<(), Error> {
    let request = CheckRequest::about(&arguments.game).with_fields(&Fields::of(arguments))?;
    let report = boyi::check(&request, budget)?;
    output.status = report.counterexample.is_some().into();
    output.report(&report, show::check::write)
}

pub fn stress(arguments: &args::Stress, budget: &Budget, output: &mut Output) -> Result<(), Error> {
    let request = StressRequest::new(&arguments.game, &arguments.command)
        .with_fields(&Fields::of(arguments))?;
    let report = boyi::stress(&request, budget)?;
    output.status = report.counterexample.is_some().into();
    output.report(&report, show::check::write_stress)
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
