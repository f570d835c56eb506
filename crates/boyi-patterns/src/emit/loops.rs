//! What C++ and Rust compute from lists: by a loop where a person would write one, else by a helper.

use super::braces::Braces;
use crate::expr::{Expr, List, Source};
use crate::folds::{Fold, View};
use crate::operators::{Binary, Unary};
use crate::parameters::Parameters;

impl Expr {
    /// Whether this fold or item takes a helper.
    pub(super) fn needs_list_helper(&self, parameters: &Parameters) -> bool {
        let (Self::Fold(_, list, _) | Self::At(list, _)) = self else { return false };
        let may_be_empty = parameters.list.as_ref().is_some_and(|it| it.may_be_empty);
        let is_plain = list.views.is_empty() && !matches!(list.source, Source::Digits(..));
        match self {
            Self::Fold(Fold::First | Fold::Min, _, body) => {
                !is_plain || may_be_empty || **body != Self::Item
            }
            Self::Fold(Fold::Length | Fold::Sum | Fold::Xor | Fold::Max | Fold::Leading, ..) => {
                !is_plain
            }
            Self::At(_, place) if matches!(**place, Self::Const(_)) => !is_plain,
            _ => true,
        }
    }

    /// Whether it does nothing with the given list but run through it.
    pub(super) fn only_loops(&self) -> bool {
        !self.any(&|part| match part {
            Self::Fold(Fold::Sum | Fold::Xor | Fold::Leading, list, _) => !list.views.is_empty(),
            Self::Fold(Fold::Max, list, body) => !list.views.is_empty() || **body != Self::Item,
            _ => matches!(part, Self::Fold(..) | Self::At(..)),
        })
    }

    fn may_fail(&self) -> bool {
        self.any(&|part| match part {
            Self::Binary(Binary::Div | Binary::Mod, _, divisor) => {
                !matches!(**divisor, Self::Const(_))
            }
            _ => matches!(part, Self::At(..)),
        })
    }
}

impl Braces<'_> {
    pub fn item_name(&self) -> String {
        self.parameters.fresh(if self.parameters.has_letters() { "c" } else { "h" })
    }

    pub fn local_of(&self, expr: &Expr) -> Option<String> {
        let locals = self.locals.borrow();
        locals.iter().rfind(|local| local.0.as_ref() == Some(expr)).map(|local| local.1.clone())
    }

    fn declare(&self, wanted: &str, holds: Option<Expr>) -> String {
        let mut locals = self.locals.borrow_mut();
        let numbered = (2..).map(|nth| format!("{wanted}{nth}"));
        let mut names =
            [wanted.to_owned()].into_iter().chain(numbered).map(|it| self.parameters.fresh(&it));
        let name =
            names.find(|name| locals.iter().all(|local| local.1 != *name)).unwrap_or_default();
        locals.push((holds, name.clone()));
        name
    }

    fn letter(&self, letter: char) -> String {
        self.write(&Expr::Letter(letter))
    }

    fn helper(&self, name: &str, list: &str, more: &[String]) -> String {
        let more: String = more.iter().map(|argument| format!(", {argument}")).collect();
        format!("boyi::{name}({}{list}{more})", if self.is_rust { "&" } else { "" })
    }

    /// The list, in C++ as a `boyi::List` if it `is_passed` to a helper.
    fn list(&self, List { source, views }: &List, is_passed: bool) -> String {
        let (given, names) = (self.parameters.list_name(), self.parameters.names.join(", "));
        let is_copied =
            !self.is_rust && self.parameters.has_letters() && (is_passed || !views.is_empty());
        let mut list = match source {
            Source::Given(_) if is_copied => format!("boyi::List({given}.begin(), {given}.end())"),
            Source::Given(_) => given.to_owned(),
            Source::Numbers if self.is_rust => format!("[{names}]"),
            Source::Numbers => format!("std::vector<{}>{{{names}}}", self.number),
            Source::Digits(number, base) => format!("boyi::digits({}, {base})", self.write(number)),
        };
        for view in views {
            list = match *view {
                View::Sorted => self.helper("sorted", &list, &[]),
                View::Reversed => self.helper("reversed", &list, &[]),
                View::Gaps(width) => self.helper("gaps", &list, &[width.to_string()]),
                View::EveryOther(start) => self.helper("every_other", &list, &[start.to_string()]),
                View::AllButLast => self.helper("all_but_last", &list, &[]),
                View::Differences => self.helper("differences", &list, &[]),
                View::Cancelled => self.helper("cancelled", &list, &[]),
                View::Runs => self.helper("runs", &list, &[]),
                View::RunsOf(letter) => self.helper("runs_of", &list, &[self.letter(letter)]),
                View::Multiplicities => {
                    self.helper("runs", &self.helper("sorted", &list, &[]), &[])
                }
                View::PlacesOf(letter) => self.helper("places_of", &list, &[self.letter(letter)]),
                View::Without(letter) => self.helper("without", &list, &[self.letter(letter)]),
            };
        }
        list
    }

    /// Whether the list is a parameter, which can be named twice at no cost.
    pub fn is_named(list: &List) -> bool {
        list.views.is_empty() && matches!(list.source, Source::Given(_))
    }

    pub fn item(&self, list: &List, place: &Expr) -> String {
        let plain = self.list(list, false);
        match *place {
            Expr::Const(place @ 0..) => format!("{plain}[{place}]"),
            Expr::Const(place) if self.is_rust => {
                format!("{plain}.iter().copied().nth_back({}).unwrap()", -place - 1)
            }
            Expr::Const(place) => format!("{plain}.rbegin()[{}]", -place - 1),
            _ => self.helper("item", &self.list(list, true), &[self.write(place)]),
        }
    }

    pub fn fold(&self, fold: Fold, list: &List, body: &Expr) -> String {
        let whole = Expr::Fold(fold, list.clone(), body.clone().into());
        if let Some(name) = self.local_of(&whole) {
            return name;
        }
        let is_simple = !whole.needs_list_helper(self.parameters);
        let is_natural =
            body.range_within(self.bounds.get().inside(list)).is_some_and(|it| it.0 >= 0);
        let plain = self.list(list, false);
        match fold {
            Fold::Sum | Fold::Xor | Fold::Leading => self.looped(whole, fold, list, body),
            Fold::Max if is_natural => self.looped(whole, fold, list, body),
            Fold::Length if Self::is_named(list) => {
                let (name, number) = (self.declare("n", Some(whole)), self.number);
                self.lines.borrow_mut().push(match self.is_rust {
                    true => format!("let {name} = {plain}.len() as {number};"),
                    false => format!("const {number} {name} = {plain}.size();"),
                });
                name
            }
            Fold::Length if self.is_rust => format!("{plain}.len() as {}", self.number),
            Fold::Length => format!("static_cast<{}>({plain}.size())", self.number),
            Fold::First if is_simple => format!("{plain}[0]"),
            Fold::Min if is_simple && self.is_rust => {
                format!("{plain}.iter().copied().min().unwrap()")
            }
            Fold::Min if is_simple && Self::is_named(list) => {
                format!("*std::min_element({plain}.begin(), {plain}.end())")
            }
            Fold::Min if is_simple => format!("std::min({{{}}})", self.parameters.names.join(", ")),
            _ if *body == Expr::Item => self.by_helper(fold, &self.list(list, true)),
            _ => self.looped(whole, fold, list, body),
        }
    }

    fn by_helper(&self, fold: Fold, list: &str) -> String {
        let name = match fold {
            Fold::Length => "length",
            Fold::First => "first",
            Fold::Sum => "total",
            Fold::Xor => "xor_all",
            Fold::Gcd => "gcd_all",
            Fold::Min => "least",
            Fold::Max => "greatest",
            Fold::Mex => "mex",
            Fold::CountLeast => "count_least",
            Fold::CountGreatest => "count_greatest",
            Fold::PlaceOfLeast => {
                return self.helper("place_of", list, &[self.by_helper(Fold::Min, list)]);
            }
            Fold::PlaceOfGreatest => {
                return self.helper("place_of", list, &[self.by_helper(Fold::Max, list)]);
            }
            Fold::Leading => "leading",
            Fold::Inversions => "inversions",
            Fold::Mismatches => "mismatches",
            Fold::Durfee => "durfee",
            Fold::Occurrences(word, length) => {
                let word =
                    Vec::from_iter(word[..length].iter().map(|&it| self.letter(it))).join(", ");
                let word = if self.is_rust { format!("&[{word}]") } else { format!("{{{word}}}") };
                return self.helper("occurrences", list, &[word]);
            }
            Fold::UnevenColumns(modulus) => {
                return self.helper("uneven_columns", list, &[modulus.to_string()]);
            }
        };
        self.helper(name, list, &[])
    }

    /// Adds a loop to the statements, and gives its result. One that may fail runs only when it is reached.
    fn looped(&self, whole: Expr, fold: Fold, list: &List, body: &Expr) -> String {
        if !self.is_guarded.get() || !whole.may_fail() {
            let result = self.add_loop(fold, list, body);
            self.locals.borrow_mut().push((Some(whole), result.clone()));
            return result;
        }
        let (before, known) = (self.lines.take(), self.locals.borrow().len());
        self.is_guarded.set(false);
        let result = self.add_loop(fold, list, body);
        self.is_guarded.set(true);
        let inner = self.lines.replace(before).join("\n").replace('\n', "\n    ");
        for local in &mut self.locals.borrow_mut()[known..] {
            local.0 = None;
        }
        let name = self.declare("later", None);
        self.lines.borrow_mut().push(match self.is_rust {
            true => format!("let {name} = || {{\n    {inner}\n    {result}\n}};"),
            false => format!(
                "auto {name} = [&]() -> {} {{\n    {inner}\n    return {result};\n}};",
                self.number
            ),
        });
        format!("{name}()")
    }

    fn add_loop(&self, fold: Fold, list: &List, body: &Expr) -> String {
        let (outer, items, number) = (self.bounds.get(), self.list(list, false), self.number);
        let range = body.range_within(outer.inside(list)).unwrap_or(outer.calls);
        let test = if let Expr::Unary(Unary::Int, test) = body { Some(test) } else { None };
        let is_gathered = !matches!(fold, Fold::Sum | Fold::Xor | Fold::Leading)
            && (fold != Fold::Max || range.0 < 0);
        let wanted = match fold {
            _ if is_gathered => "values",
            Fold::Sum if test.is_some() => "count",
            Fold::Sum => "sum",
            Fold::Xor => "nim_sum",
            Fold::Leading => "leading",
            _ => "largest",
        };
        let name = self.declare(wanted, None);
        let rank =
            body.any(&|part| *part == Expr::Rank).then(|| self.declare("i", Some(Expr::Rank)));
        self.bounds.set(outer.inside(list));
        let value = match (fold, test) {
            (Fold::Sum, Some(test)) => self.write(test),
            (Fold::Leading, Some(test)) => self.write(&test.negated()),
            (Fold::Leading, None) => self.write(&body.with(Binary::Eq, 0)),
            _ => self.write(body),
        };
        self.bounds.set(outer);
        let mut step = match fold {
            _ if is_gathered => {
                format!("{name}.{}({value});", if self.is_rust { "push" } else { "push_back" })
            }
            Fold::Sum if test.is_some() && self.is_rust => {
                format!("{name} += {number}::from({value});")
            }
            Fold::Sum if outer.is_checked(range) => {
                let most = range.1.max(outer.input.1);
                let tight = if *body == Expr::Item { value.clone() } else { format!("({value})") };
                let suffix = if number.starts_with("unsigned") { "ULL" } else { "" };
                format!("assert({tight} <= {most}{suffix} - {name});\n{name} += {value};")
            }
            Fold::Sum => format!("{name} += {value};"),
            Fold::Xor => format!("{name} ^= {value};"),
            Fold::Leading => format!("{}\n{name} += 1;", self.controlled("if", &value, "break;")),
            _ if self.is_rust => format!("{name} = {name}.max({value});"),
            _ => format!("{name} = std::max<{number}>({name}, {value});"),
        };
        let counter = |name: &String| match self.is_rust {
            true => format!("let mut {name}: {number} = 0;"),
            false => format!("{number} {name} = 0;"),
        };
        let mut lines = self.lines.borrow_mut();
        lines.push(match (is_gathered, self.is_rust) {
            (true, true) => format!("let mut {name} = Vec::new();"),
            (true, false) => format!("boyi::List {name};"),
            (false, _) => counter(&name),
        });
        if let Some(rank) = &rank {
            lines.push(counter(rank));
            step += &format!("\n{rank} += 1;");
        }
        let item = self.item_name();
        let head = match self.is_rust {
            true => format!("&{item} in {items}.iter()"),
            false => format!("{number} {item} : {items}"),
        };
        lines.push(self.controlled("for", &head, &step));
        if is_gathered { self.by_helper(fold, &name) } else { name }
    }
}
