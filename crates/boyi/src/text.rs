//! Turns the solvers' messages into English or Chinese.

use std::fmt;
use std::sync::OnceLock;

use boyi_core::{Arg, Message};
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::front;

/// A language of text for people.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Lang {
    /// English.
    #[default]
    English,
    /// Simplified Chinese.
    Chinese,
}

/// Text for people, in any [`Lang`]. It displays in English. Its wording may change in any release.
#[derive(Clone, Debug, PartialEq)]
pub struct Text(Arg);

impl Text {
    /// The text in one language.
    pub fn render(&self, lang: Lang) -> String {
        match &self.0 {
            Arg::Count(count) => count.to_string(),
            Arg::Text(text) => text.clone(),
            Arg::Nested(message) => render(message, lang),
        }
    }

    /// The key of its message, if it is one.
    #[doc(hidden)]
    pub fn key(&self) -> Option<&str> {
        if let Arg::Nested(message) = &self.0 { Some(message.key) } else { None }
    }

    /// The words of a move, without what was added on its lead or on the length of its win.
    #[doc(hidden)]
    #[must_use]
    pub fn without_remark(&self) -> Self {
        let Arg::Nested(Message { key: "move-leads-by" | "move-wins-in", args }) = &self.0 else {
            return self.clone();
        };
        args.iter().find(|(name, _)| *name == "text").map_or(self.clone(), |it| Self(it.1.clone()))
    }

    #[doc(hidden)]
    pub fn new(content: impl Into<Arg>) -> Self {
        Self(content.into())
    }
}

impl fmt::Display for Text {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.render(Lang::English))
    }
}

/// The messages on one topic, in each language. They are parsed on first use, to keep start-up short.
struct Topic {
    sources: [&'static str; 2],
    bundles: [OnceLock<FluentBundle<FluentResource>>; 2],
}

macro_rules! topics {
    ($($name:literal),*) => {
        [$(Topic {
            sources: [
                include_str!(concat!("../messages/en/", $name, ".ftl")),
                include_str!(concat!("../messages/zh/", $name, ".ftl")),
            ],
            bundles: [OnceLock::new(), OnceLock::new()],
        }),*]
    };
}

static TOPICS: [Topic; 22] = topics![
    "answers", "working", "matrix", "nimber", "errors", "games", "graphs", "boards", "rules",
    "patterns", "script", "syntax", "proofs", "payoffs", "plots", "play", "research", "values",
    "partizan", "trees", "misere", "command"
];

/// An argument of a function in a message.
fn literal<'a>(given: &'a [FluentValue], nth: usize) -> Option<&'a str> {
    if let FluentValue::String(text) = given.get(nth)? { Some(text) } else { None }
}

impl Topic {
    fn bundle(&self, lang: Lang) -> &FluentBundle<FluentResource> {
        self.bundles[lang as usize].get_or_init(|| {
            let locale = ["en", "zh"][lang as usize].parse().expect("the tag is well formed");
            let mut bundle = FluentBundle::new_concurrent(vec![locale]);
            bundle.set_use_isolating(false);
            bundle
                .add_function("OPTION", |given, _| {
                    front::option(literal(given, 0).unwrap_or_default(), literal(given, 1)).into()
                })
                .expect("the name is new");
            bundle
                .add_function("FLAG", |given, _| {
                    front::flag(literal(given, 0).unwrap_or_default()).into()
                })
                .expect("the name is new");
            let resource = FluentResource::try_new(self.sources[lang as usize].to_owned());
            bundle.add_resource_overriding(resource.expect("a test parses every catalogue"));
            bundle
        })
    }
}

pub(crate) fn render(message: &Message, lang: Lang) -> String {
    let mut args = FluentArgs::new();
    for (name, arg) in &message.args {
        let value = match arg {
            // Fluent keeps numbers as floats, so only small ones may go through it.
            Arg::Count(count) => {
                u32::try_from(*count).map_or_else(|_| count.to_string().into(), FluentValue::from)
            }
            // The parameter in a game's name may have a million digits.
            Arg::Text(text) if *name == "game" => boyi_core::abridged(text).into(),
            Arg::Text(text) => text.as_str().into(),
            Arg::Nested(inner) => render(inner, lang).into(),
        };
        args.set(*name, value);
    }
    let rendered = TOPICS.iter().find_map(|topic| {
        let bundle = topic.bundle(lang);
        let found = bundle.get_message(message.key)?;
        let for_page = found.get_attribute("page").filter(|_| front::is_page());
        let pattern = for_page.map(|it| it.value()).or(found.value())?;
        Some(bundle.format_pattern(pattern, Some(&args), &mut Vec::new()).into_owned())
    });
    rendered.unwrap_or_else(|| message.key.to_owned())
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};
    use std::path::Path;

    use boyi_core::msg;

    use super::*;

    type Variables = BTreeMap<String, BTreeSet<String>>;

    fn name_at(text: &str) -> String {
        text.chars()
            .take_while(|&symbol| symbol.is_ascii_alphanumeric() || "-_".contains(symbol))
            .collect()
    }

    fn catalogue(lang: Lang) -> Variables {
        let (mut messages, mut key) = (Variables::new(), String::new());
        for topic in &TOPICS {
            for line in topic.sources[lang as usize].lines().filter(|line| !line.starts_with('#')) {
                if !name_at(line).is_empty() {
                    key = name_at(line);
                    assert!(topic.bundle(lang).has_message(&key), "{key} does not parse");
                    assert!(
                        messages.insert(key.clone(), BTreeSet::new()).is_none(),
                        "{key} stands twice"
                    );
                }
                for rest in line.split('$').skip(1) {
                    messages.get_mut(&key).unwrap().extend([name_at(rest)]);
                }
            }
        }
        messages
    }

    /// The names before `=` at the top level of a macro's arguments.
    fn argument_names(call: &str) -> BTreeSet<String> {
        let (mut names, mut depth, mut quoted) = (BTreeSet::new(), 0, false);
        for (at, symbol) in call.char_indices() {
            match symbol {
                '"' => quoted = !quoted,
                _ if quoted => {}
                '(' | '[' | '{' => depth += 1,
                ')' | ']' | '}' if depth == 0 => break,
                ')' | ']' | '}' => depth -= 1,
                ',' if depth == 0 => names.extend(
                    Some(name_at(call[at + 1..].trim_start())).filter(|name| !name.is_empty()),
                ),
                _ => {}
            }
        }
        names
    }

    fn uses(folder: &Path, found: &mut Vec<(String, BTreeSet<String>)>) {
        for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            if path.is_dir() {
                uses(&path, found);
            } else if path.extension().is_some_and(|extension| extension == "rs") {
                for call in
                    std::fs::read_to_string(&path).unwrap().split(concat!("msg!", "(")).skip(1)
                {
                    found.push((name_at(&call.trim_start()[1..]), argument_names(call)));
                }
            }
        }
    }

    #[test]
    fn both_languages_hold_exactly_the_messages_in_use() {
        let english = catalogue(Lang::English);
        let chinese = catalogue(Lang::Chinese);
        let mut found = Vec::new();
        uses(&Path::new(env!("CARGO_MANIFEST_DIR")).join(".."), &mut found);
        for (key, names) in &found {
            assert_eq!(english.get(key), Some(names), "{key} in English");
            // Chinese has no plurals, so it may do without a count.
            let translated =
                chinese.get(key).unwrap_or_else(|| panic!("{key} is missing in Chinese"));
            assert!(
                names.symmetric_difference(translated).all(|name| name == "plural"),
                "{key} in Chinese"
            );
        }
        let unused: Vec<_> = english
            .keys()
            .chain(chinese.keys())
            .filter(|key| found.iter().all(|(used, _)| used != *key))
            .collect();
        assert!(unused.is_empty(), "{unused:?}");
    }

    #[test]
    fn only_the_command_spells_out_its_options() {
        for source in TOPICS
            .iter()
            .filter(|topic| !topic.sources[0].contains("help-boyi"))
            .flat_map(|topic| topic.sources)
        {
            let spelt = source.lines().find(|line| line.replace("--help", "").contains(" --"));
            assert_eq!(spelt, None, "a message names an option by OPTION or FLAG");
        }
    }

    #[test]
    fn the_page_is_told_of_no_command_and_of_no_limit_to_set() {
        // These are printed only by the command.
        let elsewhere = ["rule-theorem", "check-no-proof", "bet-not-zero-sum-hint"];
        let page = front::Front::Page([("game".to_owned(), "Game".to_owned())].into());
        for lang in [Lang::English, Lang::Chinese] {
            for key in catalogue(lang).into_keys().filter(|key| !elsewhere.contains(&key.as_str()))
            {
                let message = Message { key: key.clone().leak(), args: Vec::new() };
                let is_for_command = TOPICS.iter().any(|topic| {
                    topic.sources[0].contains("help-boyi") && topic.bundle(lang).has_message(&key)
                });
                let text = page.clone().speaking(|| render(&message, lang));
                let is_foreign = ["`boyi ", "--help", "--time-limit", "--memory-limit"]
                    .iter()
                    .any(|it| text.contains(it));
                assert!(is_for_command || !is_foreign, "{key}: {text}");
            }
        }
    }

    #[test]
    fn large_counts_keep_every_digit() {
        let text = Text::new(msg!("move-take-both", taken = u64::MAX));
        assert_eq!(text.to_string(), "take 18446744073709551615 from both heaps");
    }
}
