//! The layout of a program's input, such as `len(a) k a`.

use boyi_core::{Result, abridged, abridged_list, is_separator, msg};
use boyi_patterns::{Cases, Input, Meaning, Parameters};

use crate::domain::setting;

/// What a program for a judge reads and prints.
#[derive(Clone, Debug, PartialEq)]
pub struct Program {
    /// How many positions its input has.
    pub cases: Cases,
    /// The words of one, if they are not just the parameters.
    pub read: Option<String>,
    /// Whether a position is a sum of heaps.
    pub heaps: bool,
    /// The numbers that it prints, in place of verdicts.
    pub prints: Option<Meaning>,
    /// The verdicts for a win, a loss and a draw.
    pub words: [String; 3],
}

/// The parts of one position, and in a sum of heaps where those of each heap begin.
pub(crate) fn input(
    program: &Program,
    parameters: &Parameters,
    list_at: usize,
) -> Result<(Vec<Input>, Option<usize>)> {
    let list = parameters.list.as_ref();
    let has_items = list.is_some_and(|list| list.letters.is_empty());
    if program.heaps && has_items {
        return Err(setting("heaps", "").error(msg!("main-heaps-of-list")));
    }
    let mut all = Vec::from_iter((0..parameters.names.len()).map(Input::Number));
    if list.is_some() {
        all.insert(list_at, Input::List);
    }
    let first = all[0];
    if has_items || program.heaps {
        all.insert(if has_items { list_at } else { 0 }, Input::Length);
    }
    let Some(text) = &program.read else { return Ok((all, program.heaps.then_some(1))) };
    let name_of = |part: Input| match (part, list) {
        (Input::Number(at), _) => parameters.names[at].clone(),
        (Input::List, Some(list)) => list.name.clone(),
        (Input::Length, Some(list)) if !program.heaps => format!("len({})", list.name),
        (Input::Length, _) => "heaps".to_owned(),
        _ => "_".to_owned(),
    };
    let example = Vec::from_iter(all.iter().map(|&part| name_of(part))).join(" ");
    let refused = |cause| {
        setting("read", text)
            .error(cause)
            .with_hint(msg!("for-example", example = example.as_str()))
    };
    let mut input = Vec::new();
    for word in text.split(is_separator).filter(|word| !word.is_empty()) {
        let may_count = list.is_some() && !program.heaps;
        let mut known =
            all.iter().copied().chain([Input::Skip]).chain(may_count.then_some(Input::Length));
        let Some(part) = known.find(|&part| name_of(part) == word) else {
            let names = abridged_list(&Vec::from_iter(all.iter().map(|&it| name_of(it))), ", ");
            return Err(refused(msg!("read-unknown", word = abridged(word), names = names)));
        };
        if part != Input::Skip && input.contains(&part) {
            return Err(refused(msg!("read-twice", word = abridged(word))));
        }
        input.push(part);
    }
    if let Some(&missing) = all.iter().find(|part| !input.contains(part)) {
        return Err(refused(msg!("read-missing", word = name_of(missing))));
    }
    let place = |wanted| input.iter().position(|&part| part == wanted);
    let counted = if program.heaps { first } else { Input::List };
    if all.contains(&Input::Length) && place(Input::Length) > place(counted) {
        return Err(refused(msg!(
            "read-count-late",
            count = name_of(Input::Length),
            word = name_of(counted)
        )));
    }
    let heaps_from = place(first).filter(|_| program.heaps);
    Ok((input, heaps_from))
}
