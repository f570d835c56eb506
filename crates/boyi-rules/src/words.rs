//! Positions of a rule as words: a number or a Python literal, and otherwise a string.

use boyi_core::{Error, ErrorKind, Result, Word, abridged, is_separator, msg, narrow};
use boyi_script::{Atom, Parameter, Script};
use dashu_int::IBig;

/// The word for a position of no part at all.
pub(crate) const NOTHING: &str = "∅";

fn is_str(script: &Script, nth: usize) -> bool {
    let signature = script.signature();
    match &signature.rest {
        Some(rest) => {
            signature.parameters[..signature.positional()].get(nth).unwrap_or(rest).is_str
        }
        None => signature
            .parameters
            .get(nth % signature.parameters.len().max(1))
            .is_some_and(|it| it.is_str),
    }
}

fn read_word(script: &mut Script, word: &Word, is_str: bool) -> Result<Atom> {
    let text = word.text.as_str();
    if is_str {
        let quoted =
            text.starts_with(['\'', '"']).then(|| script.literal(text).ok().flatten()).flatten();
        return quoted
            .filter(|&atom| script.as_str(atom).is_some())
            .map_or_else(|| script.string(text), Ok);
    }
    let digits = text.strip_prefix(|symbol| narrow(symbol) == '-').unwrap_or(text);
    let plain: String = digits.chars().map(narrow).collect();
    let is_numeral =
        plain.starts_with(|symbol: char| symbol.is_ascii_digit()) && plain.parse::<f64>().is_ok();
    match boyi_core::parse_natural(digits) {
        Ok(size) if digits.len() < text.len() => script.integer(-IBig::from(size)),
        Ok(size) => script.integer(size.into()),
        Err(error) if error.kind() == ErrorKind::Limit => Err(error),
        Err(error) if is_numeral => Err(error.with_hint(msg!("rule-word-hint"))),
        Err(_) => script.literal(text)?.map_or_else(|| script.string(text), Ok),
    }
    .map_err(|error| error.at(word.place()))
}

fn opens_literal(text: &str) -> bool {
    text.starts_with(['(', '[', '{']) || text.starts_with("frozenset(")
}

/// How many of the words make the first one whole. Commas have split a tuple such as `(1,2)`.
fn joined_length(words: &[Word]) -> usize {
    let mut depth = 0;
    for (at, word) in words.iter().enumerate().take_while(|_| opens_literal(&words[0].text)) {
        depth += word.text.matches(['(', '[', '{']).count() as i64
            - word.text.matches([')', ']', '}']).count() as i64;
        if depth <= 0 {
            return at + 1;
        }
    }
    1
}

/// The arguments in `words`, each with its first word.
fn read_arguments<'a>(script: &mut Script, mut words: &'a [Word]) -> Result<Vec<(Atom, &'a Word)>> {
    let (mut arguments, mut may_join) = (Vec::new(), true);
    while let Some(first) = words.first() {
        let is_str = is_str(script, arguments.len());
        let length = if may_join && !is_str { joined_length(words) } else { 1 };
        // A bracket that never closes is looked for just once.
        may_join &= is_str
            || length > 1
            || !opens_literal(&first.text)
            || first.text.ends_with([')', ']', '}']);
        let text =
            words[..length].iter().map(|word| word.text.as_str()).collect::<Vec<_>>().join(",");
        arguments.push((read_word(script, &Word::new(text, first.origin.clone()), is_str)?, first));
        words = &words[length..];
    }
    Ok(arguments)
}

/// Whether a position can be several parts of any length, which are then written as tuples.
fn has_tuples(script: &Script) -> bool {
    script.signature().uses_parts && script.signature().rest.is_some()
}

/// The words inside each tuple, if there is nothing but tuples.
fn split_tuples(mut words: &[Word]) -> Option<Vec<Vec<Word>>> {
    let mut tuples = Vec::new();
    while !words.is_empty() {
        let mut inside = words.split_off(..joined_length(words))?.to_vec();
        inside[0].text = inside[0].text.strip_prefix('(')?.to_owned();
        inside.last_mut()?.text.pop().filter(|&last| last == ')')?;
        inside.retain(|word| !word.text.is_empty());
        tuples.push(inside);
    }
    (!tuples.is_empty()).then_some(tuples)
}

fn usage(script: &Script) -> String {
    let signature = script.signature();
    let show = |it: &Parameter| {
        it.default.map_or(it.name.clone(), |atom| format!("{}={}", it.name, script.repr(atom)))
    };
    let mut names: Vec<String> = signature.parameters.iter().map(show).collect();
    if let Some(rest) = &signature.rest {
        names.insert(signature.positional(), format!("*{}", rest.name));
    }
    abridged(&format!("moves({})", names.join(", ")))
}

/// Adds the defaults of the parameters that `position` lacks.
fn complete(script: &Script, mut position: Vec<Atom>) -> Result<Vec<Atom>> {
    let signature = script.signature();
    for parameter in signature.parameters[..signature.positional()].iter().skip(position.len()) {
        position.push(default_of(script, parameter)?);
    }
    Ok(position)
}

fn default_of(script: &Script, parameter: &Parameter) -> Result<Atom> {
    parameter.default.ok_or_else(|| {
        let name = abridged(&parameter.name);
        Error::input(msg!("rule-argument-missing", name = name, usage = usage(script)))
    })
}

/// One position of a rule with `*rest`. A parameter that follows that is given as `last=2`.
fn read_list(script: &mut Script, words: &[Word]) -> Result<Vec<Atom>> {
    let first = script.signature().positional();
    let (mut words, mut keywords) = (words.to_vec(), Vec::new());
    for parameter in &script.signature().parameters[first..].to_vec() {
        let start = format!("{}=", parameter.name);
        keywords.push(match words.iter().position(|word| word.text.starts_with(&start)) {
            Some(at) => {
                let word = words.remove(at);
                let value = Word::new(&word.text[start.len()..], word.origin.clone());
                read_word(script, &value, parameter.is_str)?
            }
            None => default_of(script, parameter)?,
        });
    }
    let atoms = read_arguments(script, &words)?.into_iter().map(|(atom, _)| atom).collect();
    let mut position = complete(script, atoms)?;
    position.splice(first..first, keywords);
    Ok(position)
}

/// The independent positions in `words`.
pub(crate) fn read(script: &mut Script, words: &[Word]) -> Result<Vec<Vec<Atom>>> {
    if script.signature().uses_parts && matches!(words, [only] if only.text == NOTHING) {
        return Ok(Vec::new());
    }
    if has_tuples(script)
        && let Some(tuples) = split_tuples(words)
    {
        return tuples.iter().map(|words| read_list(script, words)).collect();
    }
    if script.signature().rest.is_some() {
        return Ok(vec![read_list(script, words)?]);
    }
    let arguments = read_arguments(script, words)?;
    let atoms: Vec<Atom> = arguments.iter().map(|&(atom, _)| atom).collect();
    let signature = script.signature();
    let width = signature.parameters.len();
    if atoms.len() <= width {
        return Ok(vec![complete(script, atoms)?]);
    }
    if width == 1 || (signature.uses_parts && atoms.len().is_multiple_of(width)) {
        return Ok(atoms.chunks(width).map(<[Atom]>::to_vec).collect());
    }
    Err(arguments[width].1.error(msg!(
        "rule-arguments-too-many",
        count = atoms.len(),
        usage = usage(script)
    )))
}

/// Words that [`read`] turns into `position` again.
pub(crate) fn write(script: &mut Script, position: &[Atom], only_literals: bool) -> Vec<String> {
    let (first, parameters) = (script.signature().positional(), &script.signature().parameters);
    let named = parameters.iter().zip(position).skip(first);
    let named =
        Vec::from_iter(named.map(|(it, &atom)| format!("{}={}", it.name, script.repr(atom))));
    let position = &[&position[..first], &position[parameters.len()..]].concat();
    if has_tuples(script) {
        let items = Vec::from_iter(position.iter().map(|&atom| script.repr(atom)).chain(named));
        return vec![format!("({}{})", items.join(","), if items.len() == 1 { "," } else { "" })];
    }
    let word = |(nth, &atom): (usize, &Atom)| {
        let is_str = is_str(script, nth);
        let bare = script.as_str(atom).filter(|text| {
            !only_literals && !text.contains(is_separator) && (is_str || !opens_literal(text))
        });
        let bare = bare.map(|text| Word::new(text, boyi_core::Origin::Argument(1)));
        bare.filter(|word| read_word(script, word, is_str) == Ok(atom))
            .map_or_else(|| script.repr(atom), |word| word.text)
    };
    position.iter().enumerate().map(word).chain(named).collect()
}
