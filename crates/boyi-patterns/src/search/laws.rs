//! Periods that follow a law in the other parameters, such as 2k + 1 for odd k.
//!
//! Each law that the rows of the table bear out gives the search further seeds.

use super::table::{Cost, Priced, SampleTable, number_cost};
use crate::expr::Expr;
use crate::operators::Binary::{Add, Div, Mod, Mul, Sub};

/// A law needs this many positions that agree with the one a period further on.
const FEWEST_AGREEMENTS: usize = 40;
/// It is tried on about so many.
const MOST_TRIED: usize = 1500;

/// Simple functions of the parameters, the cheapest first.
fn laws(others: &[Expr]) -> Vec<Priced> {
    let mut forms = vec![Expr::Const(0).at(0)];
    for k in others {
        for form in std::mem::take(&mut forms) {
            for factor in 0..=if others.len() == 1 { 6 } else { 2 } {
                let multiple = Expr::Const(factor).with(Mul, k.clone());
                forms.push(form.expr.with(Add, multiple).at(form.cost + factor.min(2) as Cost));
            }
        }
    }
    forms.remove(0);
    let (first, last) = (&others[0], &others[others.len() - 1]);
    forms.extend([last.clone(), last.with(Add, 1)].map(|factor| first.with(Mul, factor).at(3)));
    let mut laws = Vec::new();
    for form in forms {
        for c in -3..=6 {
            let cost = if c == 0 { 0 } else { number_cost(c) };
            laws.push(form.expr.with(Add, c).at(form.cost + cost));
        }
    }
    laws.sort_by_key(|law| law.cost);
    laws
}

/// Seeds for each number whose rows repeat by a law, at least where another has some residue.
pub fn seeds(table: &SampleTable) -> Vec<Priced> {
    let (arity, mut seeds) = (table.arity(), Vec::new());
    if !(2..=3).contains(&arity) {
        return seeds;
    }
    let known = table.by_position();
    let rows = Vec::from_iter((0..table.fitted).step_by(1 + table.fitted / MOST_TRIED));
    for place in 0..arity {
        let others = Vec::from_iter((0..arity).filter(|&other| other != place).map(Expr::Var));
        let (n, classifier) = (Expr::Var(place), usize::from(place == 0));
        // The classes modulo 12 of the first other number that have no law yet.
        let mut is_open = [true; 12];
        for law in laws(&others) {
            let mut agreements = [Some(0); 12];
            for &row in &rows {
                let mut further = table.positions[row].clone();
                let Some(period @ 2..1_000_000) = law.expr.evaluate(&further) else { continue };
                further[place] += period as i64;
                // The smallest parameters and the first period are often exceptions.
                let is_late = further[classifier] > 2 && further[place] > 2 * period as i64;
                if let Some(&target) = known.get(&further[..]).filter(|_| is_late) {
                    let count = &mut agreements[(further[classifier] % 12) as usize];
                    *count = count.filter(|_| target == table.targets[row]).map(|count| count + 1);
                }
            }
            let mut is_new = false;
            for (modulus, residue) in (1..=4).flat_map(|m| (0..m).map(move |r| (m, r))) {
                let classes = || (residue..12).step_by(modulus);
                let total: Option<usize> = classes().map(|class| agreements[class]).sum();
                if total >= Some(FEWEST_AGREEMENTS) && classes().any(|class| is_open[class]) {
                    classes().for_each(|class| is_open[class] = false);
                    is_new = true;
                }
            }
            if is_new {
                let residue = n.with(Mod, law.expr.clone());
                seeds.push(n.with(Sub, 1).with(Mod, law.expr.clone()).at(5));
                seeds.extend(others.iter().map(|k| residue.with(Div, k.clone()).at(6)));
                seeds.extend([residue.at(3), law.expr.at(4)]);
            }
        }
    }
    seeds
}
