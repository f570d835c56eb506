// Write a rule, and see its table, its pattern, a proof and code for it.

import { get, link, set } from "../address.js";
import { entriesOf } from "../charts/entries.js";
import { button, card, choice, field, fill, h, toggle } from "../dom.js";
import { editor } from "../editor.js";
import { EXAMPLES } from "../examples.js";
import { jobsFor, Refusal } from "../jobs.js";
import { t } from "../text/index.js";
import { codeView } from "./code.js";
import { domain, domainFields, features, NO_DOMAIN } from "./domain.js";
import { entriesTable } from "./entries-table.js";
import { findings, showVerdict } from "./findings.js";

export function rules() {
  const [pattern, proof, table, verdict, solved, options] = [
    "pattern",
    "proof",
    "entries",
    "verdict",
    "solved",
    "options",
  ].map((id) => h("div", { class: "stack", id }));
  const [run, runProof, runCheck, runSolve] = [pattern, proof, verdict, solved].map(jobsFor);
  const code = codeView();
  const example = () => EXAMPLES.find(({ name }) => name === get("example")) ?? EXAMPLES[0];
  const source = editor(t("ruleSource"), () => set({ rule: source.text }), tabulate);
  const from = () => get("from", example().from) || "0";
  const game = () => ({ game: "rule.py", files: { "rule.py": source.text }, misere: get("misere") === "1" });
  const request = () => ({ ...game(), from: get("positions").trim() ? "0" : from(), ...domain() });
  const start = () => get("start", example().start);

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
          ...game(),
          from: from(),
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

  /** Ends what is still under way for the rule before. */
  function clear() {
    source.markLine();
    fill(table);
    code.show(undefined);
    runProof(async () => fill(proof));
    runCheck(async () => fill(verdict));
  }

  /**
   * @param {import("../jobs.js").Ask} ask
   * @param {Record<string, unknown>} asked
   * @param {object} wanted What only `discover` takes.
   */
  async function discover(ask, asked, wanted) {
    const opening = table.childElementCount === 0;
    const found = await ask({ command: "discover", ...asked, ...wanted, opening });
    if (opening) fill(table, entriesTable(found.table));
    // The proof is that of the rule as it was then, whatever has been typed since.
    const showProof = (/** @type {Record<string, string>} */ claim) =>
      runProof((ask) => showVerdict(proof, () => ask({ command: "prove", ...asked, ...claim, explain: true })));
    fill(pattern, findings(found, showProof));
    const tellsWinner = found.lose_if && (found.draw_if || !found.draws);
    const hasFormula = Boolean(tellsWinner || found.grundy || found.score || found.automaton);
    code.show({ request: { ...asked, ...wanted }, hasFormula });
  }

  function tabulate() {
    clear();
    solve();
    run(
      marking(async (ask) => {
        const asked = request();
        if (/^def moves\(.*:\s*str\b/m.test(source.text) && !get("alphabet") && !get("positions"))
          return fill(pattern, h("p", { class: "faint" }, t("noTableOfStrings")));
        // A plain table is quick, so it is shown while the search goes on.
        if (Object.keys(domain()).length === 0) {
          const { positions, ...first } = await ask({ command: "table", ...asked, to: asked.from });
          const depth = positions ? 4 : JSON.stringify(entriesOf(first)).lastIndexOf("[") + 1;
          const to = Number(first.from?.[0] ?? positions?.[0]?.[0] ?? 0) + ([69, 11, 4][depth - 1] ?? 2);
          fill(table, entriesTable(await ask({ command: "table", ...asked, to })));
        }
        await discover(ask, asked, { feature: features() });
      }),
    );
  }

  function ownTable() {
    const values = h(
      "textarea",
      { rows: 6, spellcheck: "false", "aria-label": t("ownTable"), placeholder: "1 2 L\n1 3 W" },
      get("values"),
    );
    const find = () => {
      set({ values: values.value || null });
      clear();
      run((ask) => discover(ask, { values: "table", files: { table: values.value }, from: from() }, {}));
    };
    const form = h("div", { class: "stack" });
    const help = h("p", { class: "faint" }, t("ownTableHelp"));
    // While it is closed, the editor is the view's only text area.
    const ontoggle = () =>
      fill(form, details.open && [help, values, h("div", { class: "row" }, button(t("findItsPattern"), find))]);
    /** @type {HTMLDetailsElement} */
    const details = h(
      "details",
      { id: "values", open: Boolean(get("values")), ontoggle },
      h("summary", {}, t("ownTable")),
      form,
    );
    return details;
  }

  /** @param {string} guess */
  function check(guess) {
    set({ guess });
    runCheck(async (ask) => {
      if (!guess.trim()) return fill(verdict);
      const claim = { ...request(), lose_if: guess };
      const { counterexample: found, checked, extent, weak } = await ask({ command: "check", ...claim });
      if (!found) {
        const holds = h("p", { class: "faint" }, t("guessHolds", { checked, extent }), weak && ` ${t("weakEvidence")}`);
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
        field(t("from"), from(), (least) => changed({ from: least.trim() })),
        toggle(t("misere"), request().misere, (isOn) => changed({ misere: isOn ? "1" : null })),
      ),
      domainFields(tabulate),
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
      set({ example: name, rule: null, from: null, start: null, guess: null, ...NO_DOMAIN });
      load();
    },
  );
  load();
  return [
    card(
      t("yourRule"),
      h("p", { class: "faint" }, t("ruleHelp")),
      examples,
      source.element,
      options,
      verdict,
      ownTable(),
    ),
    h(
      "div",
      { class: "column" },
      card(t("pattern"), pattern, proof),
      card(t("table"), table),
      card(t("codeToCopy"), code.elements),
    ),
  ];
}
