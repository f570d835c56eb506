//! Turns formulas and terms into automata.

use boyi_core::{Error, Result, msg};
use boyi_logic::{Clause, Formula, Function, Node, Numeration, Summand, Term, Var};
use dashu_int::IBig;
use hashbrown::HashMap;

use crate::arithmetic::{Linear, small};
use crate::automaton::Automaton;
use crate::builder::Builder;

/// Makes the automaton of a linear sum.
type Leaf<'a> = &'a dyn Fn(&Builder, &Linear) -> Result<Automaton>;

/// Makes the automata of formulas, and keeps those of their shared parts.
pub struct Decider {
    builder: Builder,
    /// Of formulas and of finite nodes, by their identities.
    made: HashMap<Var, Automaton>,
    /// Of other nodes, by their identities and signs.
    graphs: HashMap<(Var, bool), Automaton>,
}

/// The natural number `variable`, or else the negative number `-variable - 1`.
fn signed(variable: Var, is_negative: bool) -> Term {
    if is_negative { Term::from(-1) - variable } else { variable.into() }
}

fn conjuncts<'a>(formula: &'a Formula, all: &mut Vec<&'a Formula>) {
    match formula.clause() {
        _ if all.iter().any(|known| known.identity() == formula.identity()) => {}
        Clause::All(parts) if all.len() < 100 => parts.iter().for_each(|part| conjuncts(part, all)),
        _ => all.push(formula),
    }
}

impl Decider {
    /// One that has made nothing yet.
    pub fn new(builder: Builder) -> Self {
        Self { builder, made: HashMap::new(), graphs: HashMap::new() }
    }

    /// The set where the formula is true. Its tracks are among the formula's free variables.
    pub fn set(&mut self, formula: &Formula) -> Result<Automaton> {
        if let Some(known) = self.made.get(&formula.identity()) {
            return Ok(known.clone());
        }
        let builder = self.builder.clone();
        let set = match formula.clause() {
            Clause::Constant(truth) => builder.constant((*truth).into())?,
            Clause::AtMostZero(term) => self.through(term, &|it, sum| it.comparison(sum, true))?,
            Clause::Zero(term) => self.through(term, &|it, sum| it.comparison(sum, false))?,
            Clause::Not(inner) => builder.not(&self.set(inner)?)?,
            Clause::All(parts) => {
                builder.all(parts.iter().map(|part| self.set(part)).collect::<Result<_>>()?)?
            }
            Clause::Any(parts) => {
                let mut union = builder.constant(0)?;
                for part in parts {
                    union = builder.or(&union, &self.set(part)?)?;
                }
                union
            }
            Clause::Exists(variables, body) => {
                let mut parts = Vec::new();
                conjuncts(body, &mut parts);
                let sets = parts.into_iter().map(|part| self.set(part)).collect::<Result<_>>()?;
                builder.exists(variables, sets)?
            }
        };
        self.made.insert(formula.identity(), set.clone());
        Ok(set)
    }

    /// The automaton whose output is the value of a [finite](Term::is_finite) term.
    pub fn values(&mut self, term: &Term) -> Result<Automaton> {
        assert!(term.is_finite());
        // The sum is small, so it is right even if a step on the way wraps around.
        let low_bits =
            |number: &IBig| u64::try_from(number & IBig::from(u64::MAX)).unwrap_or(0) as i64;
        let mut sum = self.builder.constant(low_bits(term.constant()))?;
        for (summand, factor) in term.summands() {
            let Summand::Node(node) = summand else { unreachable!("a variable is not finite") };
            let (values, factor) = (self.finite(summand.identity(), node)?, low_bits(factor));
            sum = self
                .builder
                .product(&sum, &values, |a, b| a.wrapping_add(factor.wrapping_mul(b)))?;
        }
        Ok(sum)
    }

    /// The output of `function` where each of `tracks` is its argument, or 0 where one is negative.
    pub fn apply(
        &mut self,
        function: &Automaton,
        tracks: &[Var],
        arguments: &[Term],
    ) -> Result<Automaton> {
        let names: Vec<Var> =
            arguments.iter().map(|it| it.as_variable().unwrap_or_else(Var::fresh)).collect();
        let mut applied = self.builder.rename(function, tracks, &names)?;
        for (&name, argument) in names.iter().zip(arguments) {
            if argument.as_variable().is_none() {
                let named = self.set(&argument.equals(name))?;
                applied = self.builder.project(&self.builder.and(&applied, &named)?, &[name])?;
            }
        }
        Ok(applied)
    }

    /// The automaton that `leaf` gives of a term, whose nodes are taken out one after another.
    fn through(&mut self, term: &Term, leaf: Leaf) -> Result<Automaton> {
        let (builder, mut multiples) = (self.builder.clone(), Vec::new());
        let (mut finite, mut other) = (Term::default(), None);
        for (summand, factor) in term.summands() {
            let multiple = Term::from(summand.clone()).times(factor.clone());
            match summand {
                Summand::Var(variable) => multiples.push((*variable, small(factor)?)),
                Summand::Node(_) if (&finite + &multiple).is_finite() => finite = finite + multiple,
                Summand::Node(node) => other = Some((summand.identity(), node, factor, multiple)),
            }
        }
        let mut union = builder.constant(0)?;
        if finite.as_constant().is_none() {
            // The finite nodes have few values, and each is a case of its own.
            let (values, rest) = (self.values(&finite)?, term - &finite);
            let mut outputs = HashMap::new();
            for value in values.distinct_outputs() {
                let case = self.through(&(&rest + value), leaf)?;
                if rest.as_constant().is_some() {
                    outputs.insert(value, case.outputs()[0]);
                    continue;
                }
                let within =
                    builder.product(&case, &values, |own, it| if it == value { own } else { 0 })?;
                union = builder.or(&union, &within)?;
            }
            return if outputs.is_empty() {
                Ok(union)
            } else {
                builder.map(&values, |it| outputs[&it])
            };
        }
        let Some((identity, node, factor, multiple)) = other else {
            return leaf(&builder, &Linear { multiples, constant: term.constant().clone() });
        };
        // The node has just one value, so "there is" only puts that in its place.
        for is_negative in [false, true] {
            let graph = self.graph(identity, node, is_negative)?;
            if !graph.is_empty() {
                let value = Var::fresh();
                let replaced = term - &multiple + signed(value, is_negative).times(factor.clone());
                let graph = builder.rename(&graph, &[identity], &[value])?;
                let case = builder.and(&self.through(&replaced, leaf)?, &graph)?;
                union = builder.or(&union, &builder.project(&case, &[value])?)?;
            }
        }
        Ok(union)
    }

    fn require(&self, numeration: Numeration) -> Result<()> {
        if numeration == self.builder.numeration {
            return Ok(());
        }
        let (first, second) = (self.builder.numeration.name(), numeration.name());
        Err(Error::limit(msg!("prove-two-numerations", first = first, second = second)))
    }

    /// The automaton whose output is the value of a finite node.
    fn finite(&mut self, identity: Var, node: &Node) -> Result<Automaton> {
        if let Some(known) = self.made.get(&identity) {
            return Ok(known.clone());
        }
        let builder = self.builder.clone();
        let values = match &node.function {
            Function::Choice(test, a, b) => {
                let test = self.set(test)?;
                let then = builder.and(&self.values(a)?, &test)?;
                builder.or(&then, &builder.without(&self.values(b)?, &test)?)?
            }
            Function::Quotient(a, divisor) => {
                let divisor = i64::try_from(divisor).unwrap_or(i64::MAX);
                builder.map(&self.values(a)?, |value| value.div_euclid(divisor))?
            }
            Function::Remainder(a, modulus) => {
                let modulus = small(modulus)?;
                self.through(a, &|it, sum| it.remainder(sum, modulus))?
            }
            Function::Xor(a, b) => {
                builder.product(&self.values(a)?, &self.values(b)?, |a, b| a ^ b)?
            }
            Function::Count(numeration, what, reduction, a) => {
                self.require(*numeration)?;
                let counter = builder.count(identity, *what, *reduction)?;
                self.apply(&counter, &[identity], std::slice::from_ref(a))?
            }
            Function::Least(..) | Function::LowestWeight(..) | Function::Shift(_) => {
                unreachable!("these are never finite")
            }
        };
        self.made.insert(identity, values.clone());
        Ok(values)
    }

    /// The set where a node has the [signed] value of its own identity, read as a variable.
    fn graph(&mut self, identity: Var, node: &Node, is_negative: bool) -> Result<Automaton> {
        if let Some(known) = self.graphs.get(&(identity, is_negative)) {
            return Ok(known.clone());
        }
        let (builder, value) = (self.builder.clone(), signed(identity, is_negative));
        let (first, second) = (Var::fresh(), Var::fresh());
        let graph = match &node.function {
            Function::Choice(test, a, b) => {
                self.set(&test.either(&a.equals(&value), &b.equals(&value)))?
            }
            Function::Quotient(a, divisor) => {
                let rest = a - value.times(divisor.clone());
                self.set(&rest.at_least(0).and(&rest.below(divisor.clone())))?
            }
            _ if is_negative => builder.constant(0)?,
            Function::Remainder(a, modulus) => {
                let rest = a - a.quotient(modulus.clone()).times(modulus.clone());
                self.set(&rest.equals(identity))?
            }
            Function::Least(variable, test) => self.least(*variable, test, identity)?,
            Function::Xor(a, b) => {
                self.require(Numeration::BINARY)?;
                let xor = builder.xor([first, second, identity])?;
                self.apply(&xor, &[first, second], &[a.clone(), b.clone()])?
            }
            Function::LowestWeight(numeration, a) => {
                self.require(*numeration)?;
                self.apply(
                    &builder.lowest_weight([first, identity])?,
                    &[first],
                    std::slice::from_ref(a),
                )?
            }
            Function::Shift(a) => {
                self.require(Numeration::Zeckendorf)?;
                self.apply(&builder.shift([first, identity])?, &[first], std::slice::from_ref(a))?
            }
            Function::Count(..) => {
                let (counts, mut union) = (self.finite(identity, node)?, builder.constant(0)?);
                for count in counts.distinct_outputs() {
                    let is_it = self.set(&value.equals(count))?;
                    let case = builder
                        .product(&is_it, &counts, |is_it, it| is_it & i64::from(it == count))?;
                    union = builder.or(&union, &case)?;
                }
                union
            }
        };
        self.graphs.insert((identity, is_negative), graph.clone());
        Ok(graph)
    }

    /// The set where `value` is the least `variable` that passes the test, or 0 if none does.
    fn least(&mut self, variable: Var, test: &Formula, value: Var) -> Result<Automaton> {
        let (builder, passes) = (self.builder.clone(), self.set(test)?);
        let is_earlier = self.set(&Term::from(variable).below(value))?;
        let earlier = builder.project(&builder.and(&passes, &is_earlier)?, &[variable])?;
        let first = builder.without(&builder.rename(&passes, &[variable], &[value])?, &earlier)?;
        let is_zero = self.set(&Term::from(value).equals(0))?;
        builder.or(&first, &builder.without(&is_zero, &builder.project(&passes, &[variable])?)?)
    }
}
