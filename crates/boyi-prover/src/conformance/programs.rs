//! Seeded rules of two numbers, in the Python that the prover takes and just beyond it.

use fastrand::Rng;

pub(super) struct Writer {
    rng: Rng,
    /// The variables that may have a number.
    names: Vec<String>,
    text: String,
}

const HEAD: &str = "from boyi import parts
AMOUNTS = (1, 3, 4)
LIMITS = {0: 2, 1: 5}
def clip(x, most=4):
    if x > most:
        return most
    return max(x, -1)
def near(x):
    for step in (1, 2):
        if x % 3 != step:
            yield x - step
def moves(a, b):
";

impl Writer {
    fn pick(&mut self, choices: &[&str]) -> String {
        choices[self.rng.usize(..choices.len())].to_owned()
    }

    /// Replaces `N` by a number, `T` by a truth, `I` by an iterable and `K` by a small constant.
    fn filled(&mut self, pattern: &str, depth: u32) -> String {
        let mut text = String::new();
        for word in pattern.split_inclusive(|symbol: char| !symbol.is_alphanumeric()) {
            let (name, end) =
                word.split_at(word.trim_end_matches(|it: char| !it.is_alphanumeric()).len());
            text += &match name {
                "N" => self.number(depth),
                "T" => self.truth(depth),
                "I" => self.iterable(depth),
                "K" => self.rng.u8(1..5).to_string(),
                _ => name.to_owned(),
            };
            text += end;
        }
        text
    }

    fn number(&mut self, depth: u32) -> String {
        if depth == 0 || self.rng.u8(..4) == 0 {
            let nth = self.rng.usize(..=self.names.len());
            return self.names.get(nth).cloned().unwrap_or_else(|| self.rng.i8(-1..5).to_string());
        }
        let pattern = self.pick(&[
            "(N + N)",
            "(N - N)",
            "(N - K)",
            "(N * K)",
            "(N // K)",
            "(N % K)",
            "(N // -K)",
            "(N % -K)",
            "(N >> K)",
            "(N << 1)",
            "(N ^ N)",
            "(N & N)",
            "(N | N)",
            "(N & 3)",
            "(-N)",
            "(~N)",
            "min(N, N)",
            "max(N, N)",
            "abs(N)",
            "(N if T else N)",
            "clip(N)",
            "clip(N, most=K)",
            "AMOUNTS[N % 4]",
            "AMOUNTS[clip(N) - 2]",
            "LIMITS[N % 3]",
            "{0: a, 2: K, b: 1}[N % 3]",
            "{0: a, 1: K}[N % 2]",
            "(N or N)",
            "(N and N)",
            "(1 + T)",
            "(N * (N % 2))",
            "(7 // (N % 3))",
            "sorted((N, N, N))[1]",
            "sum(x for x in AMOUNTS if x < N)",
            "divmod(N, K)[1]",
            "len([x for x in (a, b) if x > N])",
            "max([x for x in AMOUNTS if x <= N], default=0)",
            "min(x for x in (a, b) if x > K)",
            "(a & -a)",
            "((N).bit_length() % 2)",
            "((N).bit_count() & 1)",
        ]);
        self.filled(&pattern, depth - 1)
    }

    fn truth(&mut self, depth: u32) -> String {
        let simple = [
            "(N < N)",
            "(N >= N)",
            "(N == N)",
            "(N != N)",
            "(N % 2 == 0)",
            "(N in AMOUNTS)",
            "(0 <= N < N)",
            "bool(N)",
        ];
        let compound = [
            "(T and T)",
            "(T or T)",
            "(not T)",
            "(N in I)",
            "any(x == N for x in I)",
            "all(x % 3 or T for x in I)",
            "((N, N) == (N, N))",
            "bool([x for x in I if x > N])",
        ];
        let is_simple = depth == 0 || self.rng.u8(..3) > 0;
        let pattern = self.pick(if is_simple { &simple } else { &compound });
        self.filled(&pattern, depth.saturating_sub(1))
    }

    fn iterable(&mut self, depth: u32) -> String {
        let pattern = self.pick(&[
            "range(N)",
            "range(N, N)",
            "range(1, min(N, K) + 1)",
            "range(N, N, K)",
            "range(N, N, -K)",
            "range(a - K, a)",
            "range(K)",
            "AMOUNTS",
            "(N, N)",
            "near(N)",
            "[x + N for x in range(clip(N)) if x != N]",
            "reversed(range(clip(N)))",
            "{N, N}",
            "map(clip, I)",
            "filter(lambda x: x != N, I)",
            "[1 << x for x in range(abs(N).bit_length())]",
        ]);
        self.filled(&pattern, depth.saturating_sub(1))
    }

    fn line(&mut self, indent: usize, pattern: &str) {
        let line = self.filled(pattern, 2);
        self.text += &format!("{}{line}\n", "    ".repeat(indent));
    }

    fn block(&mut self, indent: usize, is_in_loop: bool) {
        for _ in 0..self.rng.u8(1..3) {
            self.statement(indent, is_in_loop);
        }
    }

    fn statement(&mut self, indent: usize, is_in_loop: bool) {
        let fresh = format!("v{}", self.names.len());
        match self.rng.u8(..if indent < 3 { 14 } else { 7 }) {
            0..=2 => {
                let pattern = self.pick(&[
                    "yield N, b",
                    "yield a, N",
                    "yield N, N",
                    "yield parts((N, b), (a, N))",
                    "yield from ((x, b) for x in I)",
                ]);
                self.line(indent, &pattern);
            }
            3 => {
                self.line(indent, &format!("{fresh} = N"));
                self.names.push(fresh);
            }
            4 => {
                let (nth, change) = (
                    self.rng.usize(..self.names.len()),
                    self.pick(&["+= K", "-= 1", "= N", "*= 2"]),
                );
                self.line(indent, &format!("{} {change}", self.names[nth]));
            }
            5 | 6 => {
                let leave = if is_in_loop {
                    self.pick(&["break", "continue", "return"])
                } else {
                    "return".to_owned()
                };
                self.line(indent, &format!("if T: {leave}"));
            }
            7 | 8 => {
                self.line(indent, "if T:");
                self.block(indent + 1, is_in_loop);
                if self.rng.bool() {
                    let pattern = self.pick(&["else:", "elif T:"]);
                    self.line(indent, &pattern);
                    self.block(indent + 1, is_in_loop);
                }
            }
            9..=11 => {
                self.line(indent, &format!("for {fresh} in I:"));
                self.names.push(fresh);
                self.block(indent + 1, true);
                if self.rng.u8(..6) == 0 {
                    self.line(indent, "else:");
                    self.block(indent + 1, is_in_loop);
                }
            }
            12 => {
                let (step, bound) =
                    (self.pick(&["*= 2", "+= K", "<<= 2"]), self.pick(&["a", "b", "clip(a)"]));
                self.line(indent, &format!("{fresh} = K"));
                self.line(indent, &format!("while {fresh} <= {bound}:"));
                self.line(indent + 1, &format!("if T: yield a - {fresh}, N"));
                self.line(indent + 1, &format!("{fresh} {step}"));
                self.names.push(fresh);
            }
            _ => {
                self.line(indent, "found = [(N, b)] if T else []");
                self.line(indent, "for x in I:");
                self.line(indent + 1, "if x % 2 or T: found.append((a, x))");
                self.line(indent, "yield from found");
            }
        }
    }

    pub fn rule(seed: u64) -> String {
        let mut writer = Self {
            rng: Rng::with_seed(seed),
            names: vec!["a".into(), "b".into()],
            text: HEAD.to_owned(),
        };
        writer.block(1, false);
        writer.line(1, "yield N, b");
        writer.text
    }
}
