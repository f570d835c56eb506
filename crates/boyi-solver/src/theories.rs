//! What a game may know beyond its rules. The conformance test holds each against naive search.

use boyi_core::{Block, Budget, Found, Message, Result};
use boyi_game::{Digraph, Play, Player};
use boyi_sequence::{Code, Period, Sequence};
use boyi_values::{Value, Values};
use dashu_int::UBig;

use crate::nim_rule::NimSum;
use crate::sum::Basis;
use crate::table::Tabulation;

/// Grundy values of components, which decide every sum in normal play.
pub trait Grundy {
    /// The value, or `None` if it is out of reach but known not to be 0.
    fn value(&mut self, component: &[UBig], budget: &Budget) -> Result<Option<UBig>>;

    /// Finds the moves from a component, whose value has been asked for, to the value `target`.
    fn moves_to(
        &mut self,
        component: &[UBig],
        target: &UBig,
        found: &mut Found,
        budget: &Budget,
    ) -> Result<()>;

    /// A clause that says why a component has its value, such as "7 mod 4 = 3".
    fn why(&mut self, component: &[UBig], value: &UBig) -> Message;

    /// What the value of a component rests on.
    fn basis(&mut self, _component: &[UBig]) -> Basis {
        Basis::Theorem
    }

    /// Whether the value is not 0, which may cost less than the value.
    fn first_wins(&mut self, component: &[UBig], budget: &Budget) -> Result<bool> {
        Ok(self.value(component, budget)?.is_none_or(|value| !value.is_zero()))
    }
}

/// A theorem's word on a position.
pub struct Ruling {
    /// Whether the player to move wins.
    pub first_wins: bool,
    /// Why, in a line.
    pub reason: Message,
}

/// The winner of one component that is played alone. A game that offers this and no [`Grundy`]
/// values must decide all of normal play, and its small values are then searched.
pub trait Theorem {
    /// The winner, if the theorem covers the position.
    fn ruling(&mut self, component: &[UBig], play: Play, budget: &Budget)
    -> Result<Option<Ruling>>;

    /// Finds the winning moves of a position that it has covered.
    fn winning_moves(
        &mut self,
        component: &[UBig],
        play: Play,
        found: &mut Found,
        budget: &Budget,
    ) -> Result<()>;
}

/// Components that are [tame](crate::Genus), so that their Grundy values decide misère play too.
/// The provided methods are those of a game in which the rule for misère Nim holds as it is.
pub trait Tame: Grundy {
    /// Whether every component is tame, and firm just when its value is above 1.
    fn is_like_nim(&self) -> bool {
        true
    }

    /// Whether a component is firm or fickle, if it is proved tame without search.
    fn is_firm(&mut self, component: &[UBig], budget: &Budget) -> Result<Option<bool>> {
        Ok(self.value(component, budget)?.map(|value| value > UBig::ONE))
    }

    /// Finds the moves from such a component that win in misère play, where the other components
    /// are fickle and their values XOR to `odd`.
    fn endgame_moves(
        &mut self,
        component: &[UBig],
        odd: bool,
        found: &mut Found,
        budget: &Budget,
    ) -> Result<()> {
        self.moves_to(component, &u8::from(!odd).into(), found, budget)
    }
}

/// [`Tame::endgame_moves`] of a component with few fickle options. Each is given with whether its value is 1.
pub fn endgame_moves_by_list(
    game: &mut dyn Grundy,
    component: &[UBig],
    odd: bool,
    fickle: Vec<(Vec<UBig>, bool)>,
    found: &mut Found,
    budget: &Budget,
) -> Result<()> {
    let mut losing = Vec::new();
    for (after, is_one) in fickle {
        if is_one == odd {
            losing.push(after);
        } else {
            found.add(|| after)?;
        }
    }
    // A firm option wins as it would in normal play.
    let mut as_normal = Found::new(found.room().saturating_add(losing.len()), budget);
    game.moves_to(component, &u8::from(odd).into(), &mut as_normal, budget)?;
    let count = as_normal.count().map(|count| count - losing.len());
    if count.is_none() {
        found.lose_count();
    }
    let firm = as_normal.listed.into_iter().filter(|after| !losing.contains(after));
    found.add_many(count.unwrap_or_default(), firm)
}

/// The solution of misère play for sums of this game's own heaps, tame or not.
pub trait MisereSums: Heaps {
    /// The winner. `normal` has the Grundy values of the heaps, and `fact` states their XOR.
    fn ruling(&mut self, heaps: &[&UBig], normal: &NimSum, fact: Message) -> Ruling;

    /// Finds the winning moves, and [enters](Found::enter) each heap before its own.
    fn winning_moves(
        &mut self,
        heaps: &[&UBig],
        normal: &NimSum,
        found: &mut Found,
        budget: &Budget,
    ) -> Result<()>;

    /// The solution, for the working.
    fn explain_solution(&self) -> Vec<Block>;
}

/// The Grundy values of positions of one number, as a sequence that may have a period.
pub trait Heaps {
    /// The values as far as they are known.
    fn sequence(&mut self) -> &mut Sequence;

    /// The code of a game that also goes by a name, so that the two can be seen to be the same.
    fn code(&self) -> Option<String> {
        None
    }

    /// The rules, if they are those of a take-and-break code.
    fn take_and_break(&self) -> Option<&Code> {
        None
    }
}

/// A rule of one number that is a finite subtraction game, apart from its first heaps.
pub struct Tail {
    /// Every heap from this one on can lose exactly `amounts`.
    pub from: u64,
    /// Rising, and at least 1.
    pub amounts: Vec<u64>,
}

/// What lets a searched game of one number have a proved period.
pub trait Subtraction {
    /// The heap that a component is, if it is a whole number. Small ones are themselves.
    fn heap(&self, component: &[u64]) -> Option<UBig>;

    /// The tail, if the game can be proved to have one.
    fn tail(&mut self) -> Result<Option<Tail>>;
}

/// A game that is a graph already, on which play may go on for ever. A component is one vertex.
pub trait Cycles {
    /// The graph, which has no repeated edge.
    fn graph(&self) -> &Digraph;

    /// Whether a cycle can be reached from the vertex, which then has no Grundy value.
    fn is_endless(&self, vertex: u32) -> bool;
}

/// Tables that the game makes faster than one position after another.
pub trait Tables {
    /// The table of numbers up to `to`, unless it is left to the solver. With `only_losing`, it may
    /// hold outcomes in place of values.
    fn table(
        &mut self,
        to: u64,
        play: Play,
        only_losing: bool,
        budget: &Budget,
    ) -> Result<Option<Tabulation>>;
}

/// Shortcuts of a game in which Left and Right have different moves. All values are of one store.
pub trait Partizan {
    /// The independent regions of a component, each as a component. `None` leaves it whole.
    fn regions(&self, _component: &[u64]) -> Option<Vec<Vec<u64>>> {
        None
    }

    /// The value of a region in normal play, unless that is left to search over the rules.
    fn value(&mut self, region: &[u64], values: &mut Values) -> Result<Option<Value>>;

    /// Whether the value of a component is so surely out of reach that it is not worth a try.
    fn is_far(&self, _component: &[u64]) -> bool {
        false
    }

    /// The size of a component whose winner the game can find without its value. It then can after any move.
    fn searched_size(&self, _component: &[u64]) -> Option<usize> {
        None
    }

    /// Whether `first` wins by starting in the sum of such a component and `beside`.
    fn wins(
        &mut self,
        _component: &[u64],
        _beside: Value,
        _first: Player,
        _values: &mut Values,
    ) -> Result<bool> {
        unreachable!("it searches no component")
    }

    /// What the moves of a player leave of such a component, the likeliest winners first.
    fn likeliest(
        &mut self,
        _component: &[u64],
        _by: Player,
        _values: &mut Values,
    ) -> Result<Vec<Vec<u64>>> {
        Ok(Vec::new())
    }

    /// Drops every value that it holds, since their store is gone.
    fn forget(&mut self) {}
}

/// The winners of single heaps of a partizan game, from a proved period.
pub trait PeriodicOutcomes {
    /// The period of the outcomes for both starters, if it shows within the limit, and the heaps computed.
    fn period(&mut self, play: Play, limit: Option<u64>) -> Result<(Option<Period>, u64)>;

    /// Prepares the methods below for a heap, and says what their answers rest on.
    fn cover(&mut self, heap: &UBig, play: Play) -> Result<Basis>;

    /// Whether `first` wins by starting.
    fn wins(&self, heap: &UBig, first: Player, play: Play) -> bool;

    /// Finds the winning moves of a player.
    fn winning_moves(&self, heap: &UBig, by: Player, play: Play, found: &mut Found) -> Result<()>;

    /// The period and the first outcomes, for the working.
    fn explain_period(&self, play: Play) -> Vec<Block>;
}
