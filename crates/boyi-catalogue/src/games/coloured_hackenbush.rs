//! Coloured Hackenbush on a graph: Left cuts a blue or a green edge, Right a red or a green one, and
//! whatever loses its hold on the ground falls.
//!
//! What is joined only through the ground is independent. By the colon principle an edge that alone
//! carries something is their ordinal sum, which values every tree. Cycles are searched.
//!
//! A position is the number of ground vertices, those vertices, and then the standing edges as bits.

use boyi_core::{
    Budget, Error, Message, Result, Word, abridged, msg, narrow, parse_natural, widened,
};
use boyi_game::{Digraph, Listing, Moves, Picture, Player, Ruleset, Shape};
use boyi_solver::{Game, Partizan, offers};
use boyi_values::{Value, Values};
use dashu_int::UBig;

use crate::common::stones::{MOST_CELLS, small};
use crate::network::{Network, index};
use crate::spec::Spec;

struct Hackenbush {
    name: String,
    network: Network,
    /// The edges at each vertex.
    incident: Digraph,
}

pub(crate) fn open(spec: &Spec) -> Result<Box<dyn Game>> {
    let path = &spec.word.text[spec.parameter.clone()];
    let network = spec.files.coloured_network(path)?;
    if network.edges.len() > MOST_CELLS {
        return Err(
            Error::limit(msg!("too-many-coloured-edges", most = MOST_CELLS)).at(spec.word.place())
        );
    }
    let ends = network
        .edges
        .iter()
        .enumerate()
        .flat_map(|(edge, &(u, v))| [(u, edge as u32), (v, edge as u32)]);
    let incident = Digraph::from_edges(network.len(), ends, spec.budget)?;
    Ok(Box::new(Hackenbush { name: format!("{}:{path}", spec.name), network, incident }))
}

/// The ground vertices, and the bits of the standing edges.
fn split(position: &[u64]) -> (&[u64], &[u64]) {
    position[1..].split_at(position[0] as usize)
}

fn stands(edges: &[u64], edge: usize) -> bool {
    edges[edge / 64] >> (edge % 64) & 1 == 1
}

/// An edge, as a walk from the ground meets it.
struct Met {
    edge: usize,
    from: usize,
    /// The vertex that it is the first to reach.
    to: Option<usize>,
}

impl Hackenbush {
    /// The edges that hold on to the ground, in groups that are joined only through it.
    fn walk(&self, ground: &[u64], is_there: impl Fn(usize) -> bool) -> Vec<Vec<Met>> {
        let (mut is_reached, mut is_met) =
            (vec![false; self.network.len()], vec![false; self.network.edges.len()]);
        let slots = || ground.iter().map(|&vertex| self.network.slot(vertex as u32));
        slots().for_each(|slot| is_reached[slot] = true);
        let at = |vertex: usize| {
            self.incident.from(vertex as u32).iter().map(move |&edge| (edge as usize, vertex))
        };
        let mut groups = Vec::new();
        for first in slots().flat_map(at) {
            let (mut waiting, mut group) = (vec![first], Vec::new());
            while let Some((edge, from)) = waiting.pop() {
                if !is_there(edge) || std::mem::replace(&mut is_met[edge], true) {
                    continue;
                }
                let (u, v) = self.network.edges[edge];
                let other = if u as usize == from { v } else { u } as usize;
                let to = (!std::mem::replace(&mut is_reached[other], true)).then_some(other);
                waiting.extend(to.into_iter().flat_map(at));
                group.push(Met { edge, from, to });
            }
            if !group.is_empty() {
                groups.push(group);
            }
        }
        groups
    }

    fn position<'a>(&self, ground: &[u64], edges: impl IntoIterator<Item = &'a Met>) -> Vec<u64> {
        let mut bits = vec![0; self.network.edges.len().div_ceil(64)];
        for Met { edge, .. } in edges {
            bits[edge / 64] |= 1 << (edge % 64);
        }
        [&[ground.len() as u64], ground, &bits].concat()
    }

    /// The missing edges that would stand if they were put back.
    fn cuts(&self, position: &[u64]) -> impl Iterator<Item = usize> {
        let (ground, edges) = split(position);
        let mut is_held = vec![false; self.network.len()];
        ground.iter().for_each(|&vertex| is_held[self.network.slot(vertex as u32)] = true);
        let all = || self.network.edges.iter().enumerate();
        for (_, &(u, v)) in all().filter(|&(edge, _)| stands(edges, edge)) {
            (is_held[u as usize], is_held[v as usize]) = (true, true);
        }
        let is_cut = move |&(edge, &(u, v)): &(usize, &(u32, u32))| {
            !stands(edges, edge) && (is_held[u as usize] || is_held[v as usize])
        };
        all().filter(is_cut).map(|(edge, _)| edge)
    }

    /// A vertex may have the label `cut:2`, and then the edge is `cut:02`.
    fn cut_word(&self, edge: usize) -> String {
        let mut word = format!("cut:{}", edge + 1);
        while self.network.find(&word).is_some() {
            word.insert("cut:".len(), '0');
        }
        word
    }

    /// The edge that `cut:N` names, counted from 1 in the order of the file.
    fn cut_in(&self, word: &Word) -> Result<Option<usize>> {
        let number =
            word.text.strip_prefix("cut").and_then(|it| it.strip_prefix(|it| narrow(it) == ':'));
        let Some(number) = number.filter(|_| self.network.find(&word.text).is_none()) else {
            return Ok(None);
        };
        let unpadded = number.trim_start_matches('0');
        let number = if unpadded.is_empty() { "0" } else { unpadded };
        let number = parse_natural(number).map_err(|error| error.at(word.place()))?;
        match usize::try_from(number) {
            Ok(number) if (1..=self.network.edges.len()).contains(&number) => Ok(Some(number - 1)),
            _ => Err(word.error(msg!("cut-number-unknown", count = self.network.edges.len()))),
        }
    }
}

impl Ruleset for Hackenbush {
    fn name(&self) -> String {
        self.name.clone()
    }

    fn shape(&self) -> Shape {
        Shape { picture: Picture::Words, move_cost: self.network.edges.len(), ..Shape::BOARD }
    }

    fn moves(&self, position: &[u64], by: Player, out: &mut Moves) -> Listing {
        let (ground, edges) = split(position);
        for (cut, colour) in self.network.colours.iter().enumerate() {
            if stands(edges, cut) && colour.may_be_cut_by(by) {
                let left = self.walk(ground, |edge| edge != cut && stands(edges, edge));
                out.push(&self.position(ground, left.iter().flatten()))?;
            }
        }
        Ok(())
    }

    fn read(&self, words: &[Word], _: &Budget) -> Result<Vec<UBig>> {
        let (mut ground, mut is_cut) = (Vec::new(), vec![false; self.network.edges.len()]);
        for word in self.network.names(words).iter() {
            match self.cut_in(word)? {
                Some(edge) => is_cut[edge] = true,
                None => ground.push(u64::from(self.network.vertex(word)?)),
            }
        }
        if ground.is_empty() {
            return Err(Error::input(msg!("ground-not-named", game = self.name())));
        }
        ground.sort_unstable();
        ground.dedup();
        Ok(widened(
            &self.position(&ground, self.walk(&ground, |edge| !is_cut[edge]).iter().flatten()),
        ))
    }

    fn write(&self, position: &[UBig]) -> Vec<String> {
        let ground =
            position[1..=index(&position[0]) as usize].iter().map(|it| self.network.word(it));
        ground.chain(self.cuts(&small(position)).map(|edge| self.cut_word(edge))).collect()
    }

    fn describe(&self, _: usize, from: &[UBig], to: &[UBig]) -> Message {
        let (before, after) = (small(from), small(to));
        let edge = self
            .cuts(&after)
            .find(|&edge| stands(split(&before).1, edge))
            .expect("an edge was cut");
        let (u, v) = self.network.edges[edge];
        let [from, to] = [u, v].map(|end| abridged(&self.network.label(end)));
        msg!("move-cut-coloured", colour = self.network.colours[edge].name(), from = from, to = to)
    }
}

impl Game for Hackenbush {
    offers!(partizan: Partizan);

    fn notes(&self) -> Vec<Message> {
        Vec::from_iter(self.network.note.clone())
    }
}

impl Partizan for Hackenbush {
    fn regions(&self, position: &[u64]) -> Option<Vec<Vec<u64>>> {
        let (ground, edges) = split(position);
        let groups = self.walk(ground, |edge| stands(edges, edge));
        Some(groups.iter().map(|group| self.position(ground, group)).collect())
    }

    fn value(&mut self, region: &[u64], values: &mut Values) -> Result<Option<Value>> {
        let (ground, edges) = split(region);
        let met =
            Vec::from_iter(self.walk(ground, |edge| stands(edges, edge)).into_iter().flatten());
        let is_ground = |vertex: u32| ground.contains(&vertex.into());
        let is_loop = |(u, v): (u32, u32)| u == v || (is_ground(u) && is_ground(v));
        if met.iter().any(|it| it.to.is_none() && !is_loop(self.network.edges[it.edge])) {
            return Ok(None);
        }
        let (mut loads, mut total) = (vec![Value::ZERO; self.network.len()], Value::ZERO);
        for &Met { edge, from, to } in met.iter().rev() {
            let branch = self.network.colours[edge]
                .carrying(to.map_or(Value::ZERO, |to| loads[to]), values)?;
            let load = if is_ground(from as u32) { &mut total } else { &mut loads[from] };
            *load = values.sum(*load, branch)?;
        }
        Ok(Some(total))
    }
}
