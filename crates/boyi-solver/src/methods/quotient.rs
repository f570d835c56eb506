//! Misère play in heaps of one game, by its quotient: a sum loses just if the product of its heaps' elements does.

use boyi_core::{Block, Cell, Error, Found, Message, Result, abridged_list, msg};
use boyi_game::{Play, small_numbers};
use boyi_quotient::{Element, IDENTITY, Presentation, Quotient};
use dashu_int::UBig;

use super::method::{Method, Question};
use super::search::searched_answer;
use crate::context::Context;
use crate::misere_search::Piece;
use crate::quotient_race::{LARGE_HEAP, Raced, race};
use crate::quotient_study::{code_of, heap_of, is_heap_game};
use crate::sum::{Answer, Basis, Component, Verdict};
use crate::working::{SHOWN, number};

/// The working lists the relations and the losing elements of a quotient up to this order.
const SPELLED_ORDER: usize = 64;

pub(super) struct ByQuotient;

/// The game of a sum, and its largest heap. One beyond 64 bits counts as the largest within.
fn game_and_largest(context: &mut Context, components: &[Component]) -> Option<(usize, u64)> {
    let game = components.first()?.game;
    if context.play != Play::Misere || !is_heap_game(context.rules(game)) {
        return None;
    }
    let mut largest = 0;
    for it in components {
        // One game may be open under two names.
        if it.game != game {
            let [first, other] = context.games.get_disjoint_mut([game, it.game]).ok()?;
            code_of(first.game.as_mut())
                .filter(|&code| code_of(other.game.as_mut()) == Some(code))?;
        }
        let heap = heap_of(context.games[it.game].game.as_mut(), &it.numbers[0])?;
        largest = largest.max(u64::try_from(heap).unwrap_or(u64::MAX));
    }
    Some((game, largest))
}

/// The heaps for the search of sums, unless that is hopeless.
fn pieces(
    context: &mut Context,
    components: &[Component],
    (game, largest): (usize, u64),
) -> Result<Vec<Piece>> {
    let splits =
        code_of(context.games[game].game.as_mut()).is_some_and(|code| code.most_parts() > 1);
    let pieces = context.pieces(components)?;
    if splits && largest > LARGE_HEAP {
        return Err(Error::limit(msg!("search-heap-too-large", heap = largest)));
    }
    Ok(pieces)
}

fn element_of(quotient: &Quotient, heap: &UBig) -> Element {
    let least = match quotient.period() {
        Some(period) => period.least_like(heap),
        None => u64::try_from(heap).unwrap_or(u64::MAX),
    };
    quotient.element(least).expect("the quotient covers the heap")
}

/// A sum whose heaps the quotient of `game` covers.
struct Covered {
    game: usize,
    /// For each component, the product of the elements before it. The last is that of the whole sum.
    products: Vec<Element>,
    elements: Vec<Element>,
}

fn quotient_of(context: &Context, game: usize) -> &Quotient {
    context.games[game].known.quotient.verified.as_ref().expect("it covers the heaps")
}

fn heap_at(context: &mut Context, component: &Component) -> UBig {
    heap_of(context.games[component.game].game.as_mut(), &component.numbers[0])
        .expect("it is a heap")
}

impl Covered {
    fn new(context: &mut Context, game: usize, components: &[Component]) -> Result<Self> {
        let (mut products, mut elements) = (vec![IDENTITY], Vec::new());
        let budget = context.budget.clone();
        let mut meter = budget.meter();
        for component in components {
            let heap = heap_at(context, component);
            meter.add(10 + heap.as_words().len() as u64)?;
            let quotient = quotient_of(context, game);
            let element = element_of(quotient, &heap);
            products.push(quotient.monoid().times(products[elements.len()], element));
            elements.push(element);
        }
        Ok(Self { game, products, elements })
    }

    fn whole(&self) -> Element {
        self.products[self.elements.len()]
    }

    fn first_wins(&self, context: &Context) -> bool {
        !quotient_of(context, self.game).monoid().is_losing(self.whole())
    }

    /// For each component, the product of all others.
    fn contexts(&self, quotient: &Quotient) -> Vec<Element> {
        let (monoid, mut contexts, mut later) =
            (quotient.monoid(), self.elements.clone(), IDENTITY);
        for nth in (0..contexts.len()).rev() {
            contexts[nth] = monoid.times(self.products[nth], later);
            later = monoid.times(later, self.elements[nth]);
        }
        contexts
    }

    fn find_moves(
        &self,
        context: &mut Context,
        components: &[Component],
        found: &mut Found,
    ) -> Result<()> {
        let contexts = self.contexts(quotient_of(context, self.game));
        let (budget, open) = (&context.budget, &mut context.games[self.game]);
        let quotient = open.known.quotient.verified.as_ref().expect("it covers the heaps");
        let (monoid, mut meter) = (quotient.monoid(), budget.meter());
        for (nth, (component, others)) in components.iter().zip(contexts).enumerate() {
            meter.add(1000)?;
            found.enter(nth);
            if let Some(code) = code_of(open.game.as_mut()) {
                let element = |&heap: &u64| quotient.element(heap).expect("it is a smaller heap");
                let wins = |after: &[u64]| {
                    monoid.is_losing(
                        after.iter().map(element).fold(others, |x, y| monoid.times(x, y)),
                    )
                };
                code.find_moves_where(
                    &component.numbers[0],
                    quotient.period(),
                    wins,
                    found,
                    budget,
                )?;
                continue;
            }
            let numbers = small_numbers(open.shape, component.numbers)?;
            for after in open.known.lister.all(open.game.as_ref(), &numbers)?.iter() {
                let mut product = others;
                for &part in after {
                    let heap =
                        heap_of(open.game.as_mut(), &part.into()).expect("it is a smaller heap");
                    product = monoid.times(product, element_of(quotient, &heap));
                }
                if monoid.is_losing(product) {
                    found.add_small(after)?;
                }
            }
        }
        Ok(())
    }

    fn reason(&self, quotient: &Quotient, names: &Presentation) -> Message {
        let (monoid, product) = (quotient.monoid(), names.name(self.whole()));
        let fact = match &self.elements[..] {
            [_] => msg!("why-quotient-heap", order = monoid.order(), product = product),
            elements => {
                // Only the ends of a long list are shown.
                let ends = elements
                    .iter()
                    .take(SHOWN)
                    .chain(elements.iter().skip(SHOWN).rev().take(2).rev());
                let factors = abridged_list(&Vec::from_iter(ends.map(|&it| names.name(it))), " · ");
                msg!("why-quotient", order = monoid.order(), factors = factors, product = product)
            }
        };
        if monoid.is_losing(self.whole()) {
            msg!("reason-quotient-loses", fact = fact)
        } else {
            msg!("reason-quotient-wins", fact = fact)
        }
    }

    fn working(&self, quotient: &Quotient, names: &Presentation, heaps: &[UBig]) -> Vec<Block> {
        let (monoid, last) = (quotient.monoid(), quotient.last_heap());
        let mut blocks = vec![Block::Text(msg!("explain-quotient", order = monoid.order()))];
        if monoid.order() <= SPELLED_ORDER {
            let relations = Vec::from_iter(names.relations(monoid).iter().map(|it| it.join(" = ")));
            blocks.extend(relations.chunks(5).map(|line| Block::Formula(line.join(",  "))));
            blocks.push(Block::Formula(format!("P = {{{}}}", names.losing(monoid).join(", "))));
        } else {
            blocks.push(Block::Text(msg!("explain-quotient-large")));
        }
        blocks.push(Block::Text(match quotient.period() {
            Some(it) => msg!("explain-quotient-period", period = it.period, start = it.preperiod),
            None => msg!("explain-quotient-partial", heap = last),
        }));
        let heading = [
            msg!("column-heap"),
            msg!("column-element"),
            msg!("column-product"),
            msg!("column-others"),
        ];
        let (mut table, contexts) =
            (vec![Vec::from(heading.map(Cell::Text))], self.contexts(quotient));
        for (nth, heap) in heaps.iter().enumerate() {
            let elements = [self.elements[nth], self.products[nth + 1], contexts[nth]];
            let cells = std::iter::once(number(heap)).chain(elements.map(|it| names.name(it)));
            table.push(cells.map(Cell::Plain).collect());
        }
        if heaps.len() < self.elements.len() {
            table.push(["…", "…", &names.name(self.whole()), "…"].map(Cell::plain).into());
        }
        blocks.push(Block::Table(table));
        let product = names.name(self.whole());
        blocks.push(Block::Text(if monoid.is_losing(self.whole()) {
            msg!("explain-quotient-loses", product = product)
        } else {
            msg!("explain-quotient-wins", product = product)
        }));
        blocks
    }

    /// The product after the first winning move, as a line of the working.
    fn first_move(
        &self,
        context: &mut Context,
        found: &Found,
        names: &Presentation,
    ) -> Option<Block> {
        let (after, nth) = (found.listed.first()?, *found.components.first()?);
        let game = context.games[self.game].game.as_mut();
        let heaps: Vec<UBig> =
            after.iter().map(|part| heap_of(game, part)).collect::<Option<_>>()?;
        let quotient = quotient_of(context, self.game);
        let mut factors = vec![self.contexts(quotient)[nth]];
        factors.extend(heaps.iter().map(|heap| element_of(quotient, heap)));
        let product = factors.iter().fold(IDENTITY, |x, &y| quotient.monoid().times(x, y));
        let factors = Vec::from_iter(factors.iter().map(|&it| names.name(it))).join(" · ");
        Some(Block::Text(msg!(
            "explain-quotient-move",
            factors = factors,
            product = names.name(product)
        )))
    }
}

impl Method for ByQuotient {
    fn verdict(&self, context: &mut Context, components: &[Component]) -> Result<Option<Verdict>> {
        let Some(goal) = game_and_largest(context, components) else { return Ok(None) };
        let raced = race(
            context,
            goal,
            |it| pieces(it, components, goal),
            false,
            |context, pieces, effort| context.search.first_wins(&context.games, pieces, effort),
        )?;
        Ok(Some(match raced {
            Raced::Searched(first_wins) => first_wins.into(),
            Raced::Covered => Covered::new(context, goal.0, components)?.first_wins(context).into(),
        }))
    }

    fn answer(
        &self,
        context: &mut Context,
        question: &Question,
        found: &mut Found,
    ) -> Result<Option<Answer>> {
        let &Question { components, explain, .. } = question;
        let Some((game, largest)) = game_and_largest(context, components) else { return Ok(None) };
        let raced = race(
            context,
            (game, largest),
            |it| pieces(it, components, (game, largest)),
            explain,
            |context, pieces, effort| {
                found.clear();
                searched_answer(context, question, pieces, effort, found)
            },
        )?;
        if let Raced::Searched(answer) = raced {
            return Ok(Some(answer));
        }
        found.clear();
        let sum = Covered::new(context, game, components)?;
        let first_wins = sum.first_wins(context);
        if first_wins {
            sum.find_moves(context, components, found)?;
        }
        let heaps = Vec::from_iter(components.iter().take(SHOWN).map(|it| heap_at(context, it)));
        let names = context.games[game].known.quotient.presentation();
        let quotient = quotient_of(context, game);
        let has_no_move = first_wins && found.count() == Some(UBig::ZERO);
        let reason =
            if has_no_move { msg!("reason-no-move") } else { sum.reason(quotient, &names) };
        let basis = if largest > quotient.last_heap() { Basis::Period } else { Basis::Search };
        let mut answer = Answer::new(first_wins, basis, reason);
        if explain && !has_no_move {
            answer.working = sum.working(quotient, &names, &heaps);
            answer.working.extend(sum.first_move(context, found, &names));
        }
        Ok(Some(answer))
    }
}
