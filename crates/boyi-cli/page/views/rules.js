// Write a rule, and see its table, its pattern, a proof and code for it.

import { get, link, set } from "../address.js";
import { entriesOf, isLost } from "../charts/entries.js";
import { button, card, choice, field, fill, h, refill, toggle, upTo } from "../dom.js";
import { editor } from "../editor.js";
import { EXAMPLES } from "../examples.js";
import { jobsFor, Refusal } from "../jobs.js";
import { t } from "../text/index.js";
import { findings, showVerdict } from "./findings.js";

const LANGUAGES = [
  ["cpp", "C++"],
  ["python", "Python"],
  ["rust", "Rust"],
];
const MOST_ROWS = 200;

/** @param {any} table */
function entriesTable(table) {
  const [entries, from] = [entriesOf(table), table.from ?? [0, 0]];
  const cell = (/** @type {any} */ entry) => h("td", { class: isLost(entry) && "lost" }, `${entry ?? "·"}`);
  const row = (/** @type {string | number} */ name, /** @type {any[]} */ cells) =>
    h("tr", {}, h("th", {}, `${name}`), cells.map(cell));
  const heading = (/** @type {string[]} */ names) =>
    h(
      "tr",
      {},
      ["", ...names].map((name) => h("th", {}, name)),
    );
  /** @type {(entries: any, start: number[]) => HTMLElement[]} */
  const nested = (part, start) =>
    Array.isArray(part[0])
      ? part.flatMap((/** @type {any} */ inner, /** @type {number} */ nth) =>
          nested(inner, [...start, nth + (from[start.length] ?? 0)]),
        )
      : [row(start.join(" "), part)];
  let rows;
  if (table.positions) {
    rows = table.positions.map((/** @type {number[]} */ position, /** @type {number} */ nth) =>
      row(position.join(" "), [entries[nth]]),
    );
  } else if (Array.isArray(entries[0])) {
    rows = nested(entries, []);
    rows.unshift(heading(upTo(rows[0].childElementCount - 1).map((nth) => `${nth + from.at(-1)}`)));
  } else {
    // A row as long as the period shows it in the columns.
    const period = table.period?.period <= 16 ? table.period.period : 10;
    const width = period * Math.max(1, Math.floor(12 / period));
    const lines = upTo(Math.ceil(entries.length / width)).map((nth) =>
      row(from[0] + nth * width, entries.slice(nth * width, (nth + 1) * width)),
    );
    rows = [heading(upTo(width).map((nth) => `+${nth}`)), ...lines];
  }
  return [
    h("div", { class: "scroll" }, h("table", { class: "entries" }, rows.slice(0, MOST_ROWS))),
    h("p", { class: "faint" }, t("tableLegend")),
  ];
}

export function rules() {
  const [pattern, proof, table, code, verdict, solved, options] = [
    "pattern",
    "proof",
    "entries",
    "code",
    "verdict",
    "solved",
    "options",
  ].map((id) => h("div", { class: "stack", id }));
  const [run, runProof, runCode, runCheck, runSolve] = [pattern, proof, code, verdict, solved].map(jobsFor);
  const example = () => EXAMPLES.find(({ name }) => name === get("example")) ?? EXAMPLES[0];
  const source = editor(t("ruleSource"), () => set({ rule: source.text }), tabulate);
  const request = () => ({
    game: "rule.py",
    files: { "rule.py": source.text },
    from: get("from", example().from) || "0",
    misere: get("misere") === "1",
  });
  const start = () => get("start", example().start);

  /** @param {string} text */
  function showCode(text) {
    const language = (/** @type {string[]} */ [name, title]) =>
      h(
        "button",
        { type: "button", class: "chip", "aria-pressed": `${name === get("emit", "cpp")}`, onclick: () => emit(name) },
        title,
      );
    const listing = h("pre", { tabindex: 0 }, text);
    const copy = button(
      t("copy"),
      async () => {
        getSelection()?.selectAllChildren(listing);
        // Without leave to use the clipboard, the text is at least selected.
        await navigator.clipboard?.writeText(text).then(
          () => (copy.textContent = t("copied")),
          () => {},
        );
      },
      "chip",
    );
    refill(code, h("div", { class: "row" }, LANGUAGES.map(language), copy), listing);
  }

  /** @param {string} language */
  function emit(language) {
    set({ emit: language });
    runCode(async (ask) => showCode((await ask({ command: "discover", ...request(), emit: language })).code));
  }

  /**
   * The same job, which also marks the line of an error.
   * @param {(ask: import("../jobs.js").Ask) => Promise<void>} job
   */
  const marking = (job) => (/** @type {import("../jobs.js").Ask} */ ask) =>
    job(ask).catch((error) => {
      if (error instanceof Refusal && error.line) source.markLine(error.line);
      throw error;
    });

  function solve() {
    runSolve(
      marking(async (ask) => {
        const { winner, reason, moves } = await ask({
          command: "solve",
          ...request(),
          position: start().trim() ? [start()] : [],
          moves: 1,
        });
        const verdict = t(winner === "first" ? "firstWins" : winner === "second" ? "secondWins" : "itIsADraw");
        fill(
          solved,
          h("p", {}, h("b", {}, verdict), " ", t("because", { reason }), " ", moves[0] && t("goodMove", moves[0])),
        );
      }),
    );
  }

  function tabulate() {
    source.markLine();
    for (const region of [table, code]) fill(region);
    // These jobs end what is still under way for the rule before.
    runProof(async () => fill(proof));
    runCheck(async () => fill(verdict));
    solve();
    run(
      marking(async (ask) => {
        if (/^def moves\(.*:\s*str\b/m.test(source.text))
          return fill(pattern, h("p", { class: "faint" }, t("noTableOfStrings")));
        const { positions, ...first } = await ask({ command: "table", ...request(), to: request().from });
        const depth = positions ? 4 : JSON.stringify(entriesOf(first)).lastIndexOf("[") + 1;
        const to = Number(first.from?.[0] ?? 0) + ([69, 11, 4][depth - 1] ?? 2);
        fill(table, entriesTable(await ask({ command: "table", ...request(), to })));
        const asked = request();
        const found = await ask({ command: "discover", ...asked });
        const hasCode = Boolean(found.lose_if ?? found.grundy ?? found.automaton);
        // The proof is that of the rule as it was then, whatever has been typed since.
        const showProof = (/** @type {Record<string, string>} */ claim) =>
          runProof((ask) => showVerdict(proof, () => ask({ command: "prove", ...asked, ...claim, explain: true })));
        fill(pattern, findings(found, showProof));
        if (hasCode) emit(LANGUAGES.find(([name]) => name === get("emit"))?.[0] ?? "cpp");
      }),
    );
  }

  /** @param {string} guess */
  function check(guess) {
    set({ guess });
    runCheck(async (ask) => {
      if (!guess.trim()) return fill(verdict);
      const claim = { ...request(), lose_if: guess };
      const { counterexample: found, checked } = await ask({ command: "check", ...claim });
      if (!found) {
        const holds = h("p", { class: "faint" }, t("guessHolds", { checked }));
        return showVerdict(verdict, () => ask({ command: "prove", ...claim, explain: true }), [holds]);
      }
      const moves = found.moves.map((/** @type {{text: string}} */ move) => h("li", {}, move.text));
      const actual = t(found.actual === "win" ? "won" : found.actual === "lose" ? "lost" : "drawn");
      fill(
        verdict,
        h(
          "div",
          { class: "note" },
          h("b", {}, t("guessFails", { position: found.position.join(" "), actual })),
          " ",
          found.reason,
          h("ul", { class: "log" }, moves),
        ),
      );
    });
  }

  function load() {
    source.text = get("rule", example().source);
    const changed = (/** @type {Record<string, string | null>} */ changes) => {
      set(changes);
      tabulate();
    };
    const visit = (/** @type {string} */ view, /** @type {() => Record<string, string>} */ values) => () =>
      (location.hash = link(view, { rule: source.text, game: "rule.py", misere: get("misere"), ...values() }));
    fill(
      options,
      h(
        "div",
        { class: "row" },
        button(t("findPattern"), tabulate, "primary"),
        field(t("from"), request().from, (from) => changed({ from: from.trim() })),
        toggle(t("misere"), request().misere, (isOn) => changed({ misere: isOn ? "1" : null })),
      ),
      h(
        "div",
        { class: "row" },
        field(t("start"), start(), (words) => {
          set({ start: words });
          solve();
        }),
        button(
          t("playIt"),
          visit("play", () => ({ kind: "rule", start: start() })),
        ),
        button(
          t("exploreIt"),
          visit("explore", () => ({ to: "60" })),
        ),
      ),
      solved,
      field(t("yourGuess"), get("guess"), check, "n % 5 == 0"),
    );
    tabulate();
    if (get("guess")) check(get("guess"));
  }

  const examples = choice(
    t("example"),
    EXAMPLES.map(({ name }) => [name, t(name)]),
    example().name,
    (name) => {
      set({ example: name, rule: null, from: null, start: null, guess: null });
      load();
    },
  );
  load();
  return [
    card(t("yourRule"), h("p", { class: "faint" }, t("ruleHelp")), examples, source.element, options, verdict),
    h(
      "div",
      { class: "column" },
      card(t("pattern"), pattern, proof),
      card(t("table"), table),
      card(t("codeToCopy"), code),
    ),
  ];
}
