// Times the site's solver, in the engine of Chromium that Node shares, beside the release build on one thread.

import assert from "node:assert/strict";
import { EXAMPLES } from "../../crates/boyi-cli/page/examples.js";
import { serve } from "../../crates/boyi-cli/tests/page/hosts.js";
import { serverSolver, siteSolver } from "../../crates/boyi-cli/tests/page/solvers.js";

const ROUNDS = 5;

/** The median of some times, and that in words with its spread. */
function summary(times) {
  const sorted = times.toSorted((a, b) => a - b);
  const [low, median, high] = [1, 2, 3].map((quarters) => sorted[((ROUNDS - 1) * quarters) / 4]);
  return { median, shown: `${median.toFixed(0)} ms ± ${((50 * (high - low)) / median).toFixed(0)}%` };
}

function ofExample(wanted) {
  const { source, from } = EXAMPLES.find(({ name }) => name === wanted);
  return { game: "rule.py", files: { "rule.py": source }, from };
}

const cells = Array.from({ length: 200 }, (_, r) =>
  Array.from({ length: 200 }, (_, c) => ((((r + 3) ** 3 * (c + 5) ** 2) % 10007) % 201) - 100),
);
const JOBS = {
  "`discover take_1_3_4.py`, with its proof": { command: "discover", ...ofExample("take_1_3_4") },
  "`discover queen.py`, with its proof": { command: "discover", ...ofExample("queen") },
  "`discover squares.py`, which finds nothing": { command: "discover", ...ofExample("squares") },
  "`squares.py` to 200,000": { command: "table", ...ofExample("squares"), to: 200_000, summary: true },
  "0.6 to 2^18": { command: "table", game: "0.6", to: 1 << 18, summary: true },
  "Cram 5×5": { command: "solve", game: "cram", position: ["5x5"] },
  "a matrix of 200×200": { command: "matrix", cells },
};

const [program, folder] = process.argv.slice(2);
const host = await serve(program, ["--time-limit", "600", "--memory-limit", "1024"]);
const solvers = [siteSolver(folder), serverSolver(host.address)];
try {
  for (const [job, request] of Object.entries(JOBS)) {
    const [times, reports] = [[[], []], []];
    for (let round = 0; round < ROUNDS; round++) {
      for (const [nth, solve] of solvers.entries()) {
        const start = performance.now();
        reports[nth] = await solve(request);
        times[nth].push(performance.now() - start);
      }
    }
    assert.deepEqual(reports[0], reports[1]);
    assert.equal(reports[0].error, undefined);
    const [site, native] = times.map(summary);
    const ratio = (site.median / native.median).toFixed(1);
    console.log(`| ${job} | ${site.shown} | the program | ${native.shown} | ${ratio}× the time |`);
  }
} finally {
  host.close();
}
