// The site's solver gives the reports of the program, though its words have 32 bits and it has no vector kernels.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";
import { EXAMPLES } from "../../page/examples.js";
import { TREES } from "../../page/views/trees/examples.js";
import { serve } from "./hosts.js";
import { serverSolver, siteSolver } from "./solvers.js";

let host, native, site;

before(async () => {
  host = await serve(process.env.BOYI, ["--time-limit", "600", "--memory-limit", "1024"]);
  [native, site] = [serverSolver(host.address), siteSolver(process.env.SITE)];
});

after(() => host.close());

async function agreeOn(requests) {
  assert.ok(requests.length > 0);
  const differing = [];
  for (const request of requests) {
    // What a table would need depends on the size of a word.
    const [expected, actual] = (await Promise.all([native(request), site(request)])).map((report) =>
      report?.error?.kind === "limit" ? "limit" : JSON.stringify(report),
    );
    if (expected !== actual)
      differing.push([JSON.stringify(request), expected, `${actual}`].map((text) => text.slice(0, 400)));
  }
  assert.deepEqual(differing, []);
}

const ofRule = (source) => ({ game: "rule.py", files: { "rule.py": source } });
/** Around the ends of 32 and 64 bits, where a narrowed number would pass for a small one. */
const EDGES = ["2147483651", "4294967296", "4294967299", "18446744073709551619"];

test("the requests of the first release", () => {
  const lines = readFileSync(new URL("../released/0.1.0/server.jsonl", import.meta.url), "utf8")
    .trim()
    .split("\n");
  const exchanges = lines.map((line) => JSON.parse(line)).filter(({ status, body }) => status === 200 && body);
  return agreeOn(exchanges.map(({ body }) => body));
});

test("the example of every game, and its numbers at the edges of a word", async () => {
  const { games } = await native({ command: "games" });
  const examples = games.map(({ example }) => example.split(" ")).filter(([game]) => !game.includes("/"));
  await agreeOn(
    examples.flatMap(([game, ...position]) => [
      { command: "solve", game, position, explain: true, lang: "zh" },
      { command: "play", game, position, seed: 5, mistakes: 50 },
      { command: "table", game, to: 3, misere: true },
      ...EDGES.flatMap((edge) => [
        { command: "solve", game, position: [edge, ...position.slice(1)], moves: 3, limit: 2000 },
        { command: "solve", game: game.replace(/:\d+/, `:${edge}`), position, moves: 3, limit: 2000 },
      ]),
    ]),
  );
});

test("the patterns, proofs and code of the example rules", () =>
  agreeOn(
    EXAMPLES.flatMap(({ source, from, start }) => [
      { command: "solve", ...ofRule(source), position: [start], explain: true },
      { command: "discover", ...ofRule(source), from, emit: "cpp", lookup: false },
    ]),
  ));

test("rules with large numbers and deep nesting", () => {
  const values = [
    ...EDGES.flatMap((edge) => [
      `[1, 2, 3, 4][${edge}]`,
      `len([1, 2, 3, 4][${edge}:])`,
      `len("abcd"[:${edge}])`,
      `len([0] * ${edge})`,
      `len(range(${edge}))`,
      `range(10 ** 30)[${edge}]`,
      `5 >> ${edge}`,
      `len(deque(range(9), ${edge}))`,
      `pow(3, ${edge}, 1000003)`,
      `list({${edge}, 1, 2 ** 33 + 9, -1, (${edge}, 2)} - {(${edge}, 2)})[0]`,
      `list({(${edge}, 1), (2, 3), (4, 5), (6, 7)})[0][1]`,
    ]),
    "deep(900)",
    "deep(10 ** 6)",
    "mapped(300)",
    "mapped(10 ** 6)",
    `${"(".repeat(90)}1${")".repeat(90)}`,
    `${"[".repeat(5000)}1${"]".repeat(5000)}`,
    Array(900).fill("1").join(" + "),
  ];
  const helpers =
    "from collections import deque\ndef deep(k):\n    return k and 1 + deep(k - 1)\ndef mapped(k):\n    return k and 1 + sum(map(mapped, [k - 1]))\n";
  const rule = (value) => `${helpers}def moves(n):\n    if n == 1000:\n        yield (${value}) % 997\n`;
  return agreeOn(values.map((value) => ({ command: "solve", ...ofRule(rule(value)), position: [1000] })));
});

test("nimbers, sequences and matrices", () =>
  agreeOn([
    ...EDGES.flatMap((edge) => [
      `${edge} * ${edge}`,
      `inv(${edge})`,
      `7 ^ ${edge}`,
      `order(${edge})`,
      `[w^${edge}] + 1`,
      `[2^${edge}]`,
    ]).map((expression) => ({ command: "nimber", expression })),
    { command: "nimber", expression: `${"(".repeat(100_000)}1` },
    { command: "table", game: "0.6", to: 100_000, summary: true },
    { command: "period", game: "0.156" },
    ...EDGES.map((to) => ({ command: "table", game: "kayles", to, summary: true })),
    {
      command: "matrix",
      cells: Array.from({ length: 30 }, (_, r) =>
        Array.from({ length: 30 }, (_, c) => ((r + 3) ** 3 * (c + 5) ** 2) % 101),
      ),
    },
    { command: "bet simulate", game: "3,-2;-2,1", rounds: 1000, seed: 7 },
  ]));

test("values of partizan games, trees, and the working of matrices", () =>
  agreeOn([
    ...EDGES.flatMap((edge) => [
      `{${edge}|1/2}`,
      `*${edge} + *3`,
      `^${edge}`,
      `times(${edge}, ^*)`,
      `1/${edge}`,
      `birthday(${edge})`,
    ]).map((expression) => ({ command: "value", expression })),
    ...[150, 100_000].map((depth) => ({ command: "value", expression: `${"{0|".repeat(depth)}*${"}".repeat(depth)}` })),
    ...[
      ["domineering", "4x5"],
      ["domineering", "6x6"],
      ["amazons", "x.../...o"],
      ["clobber", "3x4"],
    ].map(([game, board]) => ({ command: "play", game, position: [board], brief: true })),
    ...TREES.map(({ name, source }) => ({
      command: "tree",
      game: "tree",
      files: { tree: source },
      explain: true,
      nodes: true,
      svg: name !== "leduc",
    })),
    { command: "matrix", game: "(6,6),(2,7);(7,2),(0,0)", all: true, correlated: true, explain: true },
  ]));

test("misère quotients, and what they solve", () =>
  agreeOn(
    ["kayles", "0.123", "0.07", "grundy"].flatMap((game) => [
      { command: "quotient", game, to: 28 },
      { command: "table", game, to: 25, genus: true },
      { command: "solve", game, position: [28, 25, 25, 14, 9], misere: true, explain: true },
      ...EDGES.map((edge) => ({ command: "solve", game: "0.15", position: [edge, 30], misere: true })),
    ]),
  ));
