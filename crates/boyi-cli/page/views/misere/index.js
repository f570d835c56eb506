// Misère play in games of heaps: the quotient, a sum that it decides, the genera, and families of games.

import { button, field } from "../../controls.js";
import { card, faint, h, refill } from "../../dom.js";
import { Panel } from "../../panel.js";
import { draft, get, replace, set } from "../../state.js";
import { t } from "../../text/index.js";
import { table, working } from "../../working.js";
import { gameField } from "../game-field.js";
import { editRule, visit } from "../links.js";
import { familyRow, generaTable, quotientInFull } from "./reports.js";

const EXAMPLES = [
  ["0.123", "", "10^12 10^9"],
  ["kayles", "", "25 17 9"],
  ["0.15", "", "10^18 30 18"],
  ["dawson-kayles", "33", "33 30 25 25"],
  ["grundy", "28", "28 20 18 13"],
  ["0.1??", "200", ""],
];
/** Genera take far longer than a quotient, so only the first heaps get one. */
const GENERA_TO = "30";

const isDefault = () => !get("game");
const game = () => get("game", EXAMPLES[0][0]).trim();
const heaps = () => get("heaps", isDefault() ? EXAMPLES[0][2] : "").trim();
const isRule = () => game() === "rule.py";
const isFamily = () => /[?？\s]/.test(game());
const request = () => ({ game: game(), files: { "rule.py": get("rule") } });
const upTo = () => get("to").trim() || null;

/**
 * Each game gets its row as soon as it is done.
 * @param {Panel} panel
 * @param {import("../../solver.js").Ask} ask
 */
async function survey(panel, ask) {
  const { games } = await ask({ command: "family", game: game() });
  const rows = [[t("game"), t("order"), t("losingElements"), t("holdsFor")]];
  for (const name of games) {
    rows.push(familyRow(name, await ask({ command: "quotient", game: name, to: upTo() })));
    panel.show(faint(t("gamesDone", { done: rows.length - 1, all: games.length })), table(rows));
  }
}

function playIt() {
  const rule = isRule() ? { kind: "rule", rule: get("rule") } : { kind: null, rule: null };
  visit("play", { ...rule, game: game(), start: heaps(), misere: "1" });
}

/** @param {any} solution */
function verdict(solution) {
  const moves = solution.moves.map((/** @type {{text: string}} */ move) => h("li", {}, move.text));
  return [
    h("p", { class: "big" }, t(solution.winner === "first" ? "moverWins" : "moverLoses")),
    moves.length > 0 && faint(t("winningMoveCount", { count: solution.move_count })),
    moves.length > 0 && h("ul", {}, moves),
    ...working(solution.explanation),
    h("div", { class: "row" }, button(t("playThisSum"), playIt)),
  ];
}

export function misere() {
  const form = h("section", { class: "card setup" });
  const result = new Panel("result", { labels: { game: "gameName" } });
  const sum = new Panel("sum", { labels: { game: "gameName", position: "sumOfHeaps" } });
  const genera = new Panel("genera", { labels: { game: "gameName", to: "generaUpTo" } });
  const [sumForm, generaForm] = [h("div", { class: "stack" }), h("div", { class: "stack" })];
  const ofOneGame = h(
    "div",
    { class: "stack" },
    card(t("whoWinsSum"), sumForm, sum.element),
    card(t("genera"), generaForm, genera.element),
  );
  function loadSum() {
    if (!heaps()) return sum.clear();
    const asked = { command: "solve", ...request(), position: heaps().split(/\s+/), misere: true, moves: 5 };
    sum.run(async (ask) => sum.show(verdict(await ask({ ...asked, explain: true }))));
  }
  function loadGenera() {
    const asked = { command: "table", ...request(), to: get("genera", GENERA_TO).trim(), genus: true };
    genera.run(async (ask) => genera.show(generaTable(await ask(asked))));
  }
  function load() {
    for (const panel of [sum, genera]) panel.clear();
    ofOneGame.hidden = isFamily();
    result.run(async (ask) => {
      if (isFamily()) return survey(result, ask);
      result.show(quotientInFull(await ask({ command: "quotient", ...request(), to: upTo() })));
      loadSum();
      loadGenera();
    });
  }
  /**
   * @param {string} name
   * @param {Panel[]} panels Those whose answers depend on the field.
   * @param {() => unknown} entered
   */
  const typing = (name, panels, entered) => ({
    typed(/** @type {string} */ text) {
      draft({ game: game(), heaps: heaps(), [name]: text });
      for (const panel of panels) panel.outdate();
    },
    entered,
  });
  /** @param {string[]} example */
  function choose([name, to, position]) {
    const isExample = EXAMPLES.some((example) => example[0] === game() && example[2] === heaps());
    (isExample ? set : replace)({ game: name, to: to || null, heaps: position || null, rule: null, genera: null });
    show();
  }
  function show() {
    const chips = EXAMPLES.map((example) => button(example[0], () => choose(example), "chip mono"));
    refill(
      form,
      isRule() ? editRule() : gameField(game(), typing("game", [result, sum, genera], load)),
      field(t("upTo"), get("to"), { name: "to", example: t("untilPeriod"), ...typing("to", [result], load) }),
      faint(t("quotientHelp")),
      h("p", { class: "row" }, chips),
    );
    refill(sumForm, field(t("sumOfHeaps"), heaps(), { name: "position", ...typing("heaps", [sum], loadSum) }));
    refill(generaForm, field(t("generaUpTo"), get("genera", GENERA_TO), typing("genera", [genera], loadGenera)));
    load();
  }
  show();
  return [h("div", { class: "stack" }, form, h("section", { class: "card" }, result.element)), ofOneGame];
}
