//! Where translations begin: a rule, and a formula.

use std::rc::Rc;

use boyi_core::{Error, Result, msg};
use boyi_logic::{Formula, Term, Var};

use super::constants::constant;
use super::output::{Rule, Scalar, Translated, Yielded};
use super::sym::{Callee, Container, Special, Sym};
use super::walker::{Halt, Step, Walker, going_on};
use crate::fault::Span;
use crate::operator::Comparison;
use crate::value::Value;

/// What the positions of a rule look like.
struct Shape<'a> {
    length: usize,
    defaults: &'a [Option<Scalar>],
    /// Whether a position is one value, and never a tuple of them.
    is_single: bool,
    at: Span,
}

fn argument(scalar: &Scalar) -> Sym {
    let number = Sym::Number(scalar.number.clone());
    scalar.labels.iter().fold(number, |others, (is_it, label)| {
        Sym::merge(is_it, &Sym::Label(label.clone()), &others)
    })
}

impl Walker<'_> {
    /// Does `work` in a frame of the function, which places its hazards. It gives nothing if all positions meet one.
    fn translate<T>(
        mut self,
        function: &Value,
        nothing: T,
        work: impl FnOnce(&mut Self, &Rc<Callee>, Span) -> Step<T>,
    ) -> Result<Translated<T>> {
        let Sym::Function(callee) = constant(function) else {
            return Err(Error::limit(msg!("prove-wrapped")));
        };
        self.enter(&callee, Vec::new());
        match work(&mut self, &callee, callee.definition.span) {
            Ok(value) => Ok(Translated { value, hazards: self.hazards }),
            Err(Halt::Ended) => Ok(Translated { value: nothing, hazards: self.hazards }),
            Err(Halt::Failed(error)) => Err(error),
        }
    }

    fn formula_value(
        &mut self,
        callee: &Rc<Callee>,
        arguments: &[Term],
        has_more: bool,
        at: Span,
    ) -> Step<Sym> {
        self.is_recursive = callee.is_cached;
        let mut given: Vec<Sym> = arguments.iter().cloned().map(Sym::Number).collect();
        if !has_more {
            return self.apply(&Sym::Function(callee.clone()), given, Vec::new(), at);
        }
        let known = given.split_off(callee.definition.formals.len()).len() as i64;
        given.push(self.special(Special::LongList(Term::from(Var::fresh()) + known + 1), at));
        self.run(callee, given, at)
    }

    pub fn truth_of(
        self,
        function: &Value,
        arguments: &[Term],
        has_more: bool,
    ) -> Result<Translated<Formula>> {
        self.translate(function, false.into(), |walker, callee, at| {
            let value = walker.formula_value(callee, arguments, has_more, at)?;
            walker.truth(&value, at)
        })
    }

    pub fn number_of(self, function: &Value, arguments: &[Term]) -> Result<Translated<Term>> {
        self.translate(function, Term::default(), |walker, callee, at| {
            let value = walker.formula_value(callee, arguments, false, at)?;
            walker.number(&value, at)
        })
    }

    pub fn rule(
        self,
        (moves, result): (&Value, Option<&Value>),
        position: &[Scalar],
        defaults: &[Option<Scalar>],
        is_single: bool,
    ) -> Result<Translated<Rule>> {
        let unended = || [false.into(), false.into(), false.into()];
        self.translate(
            moves,
            Rule { endings: unended(), moves: Vec::new() },
            |walker, callee, at| {
                let arguments: Vec<Sym> = position.iter().map(argument).collect();
                let endings = match result {
                    Some(result) => walker.endings(&constant(result), &arguments, at)?,
                    None => unended(),
                };
                let (shape, mut all) =
                    (Shape { length: position.len(), defaults, is_single, at }, Vec::new());
                let listed = walker.assume(&!Formula::any(endings.clone())).and_then(|()| {
                    let returned =
                        walker.apply(&Sym::Function(callee.clone()), arguments, Vec::new(), at)?;
                    walker.list_moves(&returned, &shape, &mut all)
                });
                going_on(listed)?;
                Ok(Rule { endings, moves: all })
            },
        )
    }

    fn endings(&mut self, result: &Sym, arguments: &[Sym], at: Span) -> Step<[Formula; 3]> {
        let value = self.apply(result, arguments.to_vec(), Vec::new(), at)?;
        let mut is = |label: Option<&str>| {
            self.compare(Comparison::Eq, &value, &Sym::Label(label.map(Into::into)), at)
        };
        let (endings, goes_on) =
            ([is(Some("win"))?, is(Some("lose"))?, is(Some("draw"))?], is(None)?);
        self.require(&Formula::any(endings.clone()).or(&goes_on), at)?;
        Ok(endings)
    }

    fn list_moves(&mut self, returned: &Sym, shape: &Shape, all: &mut Vec<Yielded>) -> Step {
        let iterable = self.cases(returned, &mut |walker, returned| {
            let items = if let Sym::Label(None) = returned {
                Vec::new()
            } else {
                walker.items(returned, shape.at)?
            };
            Ok(Sym::of_items(Container::Stream, items))
        })?;
        for item in self.items(&iterable, shape.at)? {
            let mut record = |walker: &mut Self, value: &Sym| {
                let parts = match value {
                    Sym::Parts(parts) => {
                        parts.items.iter().map(|part| part.value.clone()).collect()
                    }
                    _ => vec![value.clone()],
                };
                let parts =
                    parts.iter().map(|part| walker.position(part, shape)).collect::<Step<_>>()?;
                all.push(Yielded { rounds: walker.rounds.clone(), when: walker.since(0), parts });
                Ok(Sym::NONE)
            };
            self.for_item(&item, |walker| walker.cases(&item.value, &mut record))?;
        }
        Ok(())
    }

    /// A position that the rule has given, as the evaluator reads it.
    fn position(&mut self, value: &Sym, shape: &Shape) -> Step<Vec<Scalar>> {
        let given = match value {
            Sym::Sequence(it)
                if !shape.is_single
                    && matches!(it.container, Container::Tuple | Container::List) =>
            {
                it.plain_values()
            }
            _ => Some(vec![value.clone()]),
        };
        let Some(given) = given else { return self.give_up(shape.at, msg!("prove-length")) };
        let mut position =
            given.iter().map(|it| self.scalar(it, shape.at)).collect::<Step<Vec<_>>>()?;
        position.extend(shape.defaults.iter().skip(given.len()).map_while(Clone::clone));
        if position.len() == shape.length {
            Ok(position)
        } else {
            self.give_up(shape.at, msg!("prove-length"))
        }
    }

    fn scalar(&mut self, value: &Sym, at: Span) -> Step<Scalar> {
        let (start, mut labels) = (self.path.len(), Vec::new());
        let number = self.cases(value, &mut |walker, value| match value {
            Sym::Label(label) => {
                labels.push((walker.since(start), label.clone()));
                Ok(Term::default().into())
            }
            Sym::Number(_) | Sym::Truth(_) => Ok(value.clone()),
            Sym::Special(..) => walker.beyond_with(&[value], at),
            _ => walker.give_up(at, msg!("prove-not-numbers")),
        })?;
        Ok(Scalar { number: self.number(&number, at)?, labels })
    }
}
