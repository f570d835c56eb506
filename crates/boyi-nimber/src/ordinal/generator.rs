//! The generators κ of the field, and their defining equations.
//!
//! For the k-th odd prime p, counting from 0, κ(p^n) is ω^(ω^k · p^(n−1)). Then
//! κ(p^(n+1))^p = κ(p^n) and κ(p)^p = α_p, the least ordinal with no p-th root below κ(p).

/// The largest prime whose α is known here.
pub(super) const LAST_PRIME: u32 = TABLE[TABLE.len() - 1].0;

/// κ(p^(level+1)), where p is the odd prime at `index`. The order is that of the ordinals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Generator {
    pub index: u16,
    pub level: u16,
}

/// A sum of smaller generators and a finite nimber.
pub(super) struct Radicand {
    pub generators: Vec<Generator>,
    pub finite: u64,
}

impl Generator {
    /// κ(p) for the odd prime at `index`, if the table holds it.
    pub fn first(index: usize) -> Option<Self> {
        (index < TABLE.len()).then_some(Self { index: index as u16, level: 0 })
    }

    /// Its degree over the ordinals below it.
    pub fn prime(self) -> u32 {
        TABLE[usize::from(self.index)].0
    }

    /// Its p-th power.
    pub fn radicand(self) -> Radicand {
        if let Some(level) = self.level.checked_sub(1) {
            return Radicand { generators: vec![Self { level, ..self }], finite: 0 };
        }
        let (_, prime_powers, excess) = TABLE[usize::from(self.index)];
        let mut alpha = Radicand { generators: Vec::new(), finite: excess };
        for &q in prime_powers {
            match TABLE.iter().position(|&(p, ..)| q.is_multiple_of(p)) {
                Some(index) => {
                    let level = q.ilog(TABLE[index].0) - 1;
                    alpha.generators.push(Self { index: index as u16, level: level as u16 });
                }
                // κ(2^n) is the Fermat power 2^2^(n−1).
                None => alpha.finite += 1 << (q / 2),
            }
        }
        alpha
    }
}

/// The rows (p, Q, m) for which α_p is m plus the sum of κ(q) over the prime powers q in Q.
///
/// Source: OEIS A380496 (Lenstra, Le Bruyn, Siegel, Peeters).
#[rustfmt::skip]
const TABLE: [(u32, &[u32], u64); 126] = [
    (3, &[2], 0), (5, &[4], 0), (7, &[3], 1), (11, &[5], 1), (13, &[3, 4], 0), (17, &[8], 0),
    (19, &[9], 4), (23, &[11], 1), (29, &[4, 7], 0), (31, &[5], 1), (37, &[4, 9], 0),
    (41, &[5], 1), (43, &[7], 1), (47, &[23], 1), (53, &[13], 1), (59, &[29], 1), (61, &[3, 5], 0),
    (67, &[3, 11], 0), (71, &[5, 7], 0), (73, &[9], 1), (79, &[13], 1), (83, &[41], 1),
    (89, &[11], 1), (97, &[3, 16], 0), (101, &[25], 1), (103, &[3, 17], 0), (107, &[53], 1),
    (109, &[4, 9], 0), (113, &[4, 7], 0), (127, &[7], 1), (131, &[5, 13], 0), (137, &[17], 1),
    (139, &[3, 23], 0), (149, &[37], 1), (151, &[3, 5], 0), (157, &[13], 1), (163, &[81], 4),
    (167, &[83], 1), (173, &[4, 43], 0), (179, &[89], 1), (181, &[5, 9], 0), (191, &[5, 19], 0),
    (193, &[3, 32], 0), (197, &[4, 49], 0), (199, &[9, 11], 0), (211, &[5, 7], 0), (223, &[37], 1),
    (227, &[113], 1), (229, &[19], 1), (233, &[29], 1), (239, &[7, 17], 0), (241, &[3, 8], 0),
    (251, &[25], 1), (257, &[16], 0), (263, &[131], 1), (269, &[67], 1), (271, &[5, 27], 0),
    (277, &[23], 1), (281, &[5, 7], 0), (283, &[47], 1), (293, &[4, 73], 0), (307, &[3, 17], 0),
    (311, &[31], 1), (313, &[13], 1), (317, &[79], 1), (331, &[3, 5], 0), (337, &[7], 1),
    (347, &[173], 1), (349, &[29], 1), (353, &[8, 11], 0), (359, &[179], 1), (367, &[61], 1),
    (373, &[3, 31], 0), (379, &[7, 27], 0), (383, &[191], 1), (389, &[97], 1), (397, &[11], 1),
    (401, &[8, 25], 0), (409, &[3, 17], 0), (419, &[11, 19], 0), (421, &[5, 7], 0),
    (431, &[43], 1), (433, &[8, 9], 0), (439, &[73], 1), (443, &[13, 17], 0), (449, &[7, 32], 0),
    (457, &[19], 1), (461, &[23], 1), (463, &[7, 11], 0), (467, &[233], 1), (479, &[239], 1),
    (487, &[243], 1), (491, &[5, 49], 0), (499, &[83], 1), (503, &[251], 1), (509, &[4, 127], 0),
    (521, &[5, 13], 0), (523, &[9, 29], 0), (541, &[5, 27], 0), (547, &[7, 13], 0),
    (557, &[139], 1), (563, &[281], 1), (569, &[71], 1), (571, &[19], 1), (577, &[9, 16], 0),
    (587, &[293], 1), (593, &[37], 1), (599, &[13, 23], 0), (601, &[25], 1), (607, &[3, 101], 0),
    (613, &[9, 17], 0), (617, &[7, 11], 0), (619, &[103], 1), (631, &[5, 9], 0), (641, &[64], 0),
    (643, &[107], 1), (647, &[17, 19], 0), (653, &[163], 1), (659, &[7, 47], 0),
    (661, &[3, 11], 0), (673, &[3, 16], 0), (677, &[169], 1), (683, &[11], 1), (691, &[23], 1),
    (701, &[7, 25], 0), (709, &[59], 1),
];
