// Grundy sequences, and maps of two heaps.

import { canBeDrawn, dimensionsOf, entriesOf, inWords, kindOf, standingsOf } from "../charts/entries.js";
import { heatMap } from "../charts/heat-map.js";
import { sequenceChart } from "../charts/sequence.js";
import { button, field, toggle } from "../controls.js";
import { faint, h, refill } from "../dom.js";
import { Panel } from "../panel.js";
import { Refusal } from "../solver.js";
import { draft, get, replace, set } from "../state.js";
import { t } from "../text/index.js";
import { domain, DOMAIN_FIELDS, domainField } from "./domain.js";
import { gameField } from "./game-field.js";
import { editRule, visit } from "./links.js";
import { mover, moverMenu } from "./partizan.js";

const EXAMPLES = [
  ["kayles", "160"],
  ["sub:1,3,4", "41"],
  ["dawson-chess", "240"],
  ["0.3F", "90"],
  ["grundy", "5000"],
  ["officers", "20000"],
  ["wythoff", "60"],
  ["euclid", "60"],
  ["partizan-sub:1,4/2,3", "24"],
];
const MOST_ENTRIES = 400_000;
/** Until a position is picked, the one so far along each axis is offered for play. */
const FIRST_PICK = 12;

const chosen = () => ({
  game: get("game", EXAMPLES[0][0]).trim(),
  to: get("to", EXAMPLES[0][1]).trim(),
  misere: get("misere") === "1",
});
const isRule = () => chosen().game === "rule.py";

/**
 * @param {any} table
 * @param {string} extent
 */
function periodLine({ period }, extent) {
  if (!period) return t("noPeriod", { extent });
  const status = period.proved ? t("periodProved") : t("periodObserved", { extent });
  return t(period.saltus ? "periodWithSaltus" : "periodIs", { ...period, status });
}

/**
 * @param {number[]} position
 * @param {boolean} isBoard Whether the numbers are the rows and the columns of one.
 */
function playFrom(position, isBoard) {
  const game = isRule() ? { kind: "rule", rule: get("rule") } : { kind: null, rule: null };
  visit("play", {
    ...game,
    game: chosen().game,
    start: position.join(isBoard ? "x" : " "),
    side: get("mover"),
    misere: get("misere"),
  });
}

const toQuotient = () =>
  button(t("itsQuotient"), () => visit("quotients", { game: chosen().game, rule: isRule() ? get("rule") : null }));

/** @param {any} table */
function picture(table) {
  if (!canBeDrawn(table)) throw new Refusal({ kind: "input", message: t("tooManyNumbers") });
  const [entries, isMap] = [entriesOf(table), dimensionsOf(table) === 2];
  /** @type {number[]} */
  const lengths = isMap ? [entries.length, entries[0].length] : [entries.length];
  if (lengths[0] * (lengths[1] ?? 1) > MOST_ENTRIES)
    throw new Refusal({ kind: "input", field: "to", message: t("tooManyEntries", { most: MOST_ENTRIES }) });
  /** @type {{parameters: string[], from?: number[]}} */
  const { parameters: names, from = [0, 0] } = table;
  const standings = standingsOf(table);
  const positionAt = (/** @type {number[]} */ indices) => indices.map((index, nth) => from[nth] + index);
  /** @param {number[]} indices */
  function describe(indices) {
    const numbers = positionAt(indices).map((number, nth) => `${names[nth]} = ${number}`);
    const standing = standings.get(positionAt(indices).join(" "));
    const more = standing ? ` · ${standing.outcome} · ${standing.value ?? "?"}` : "";
    return t("readout", {
      position: numbers.join(", "),
      entry: inWords(isMap ? entries[indices[0]][indices[1]] : entries[indices[0]]) + more,
    });
  }
  /** @type {number[]} */
  let start;
  const playIt = button("", () => playFrom(start, !isRule() && names[0] === "rows"));
  /** @param {number[]} indices */
  function picked(indices) {
    start = positionAt(indices);
    playIt.textContent = t("playFrom", { position: start.join(", ") });
  }
  picked(lengths.map((length, nth) => Math.min(length - 1, FIRST_PICK - 3 * nth)));
  const reading = { names, from, describe, picked };
  const extent = lengths.map((length, nth) => `${names[nth]} = ${from[nth]}..${from[nth] + length - 1}`).join(", ");
  const legend = [
    t(`${kindOf(table)}${isMap ? "Map" : "Sequence"}`),
    table.classes && t(`${mover()}Moves`),
    chosen().misere && t("inMisere"),
    t("losingCount", { count: table.zeros }),
    kindOf(table) === "values" && table.max && t("largestValue", table.max),
  ];
  const hasPeriod = !isMap && (kindOf(table) === "values" || table.period);
  return [
    h("p", {}, hasPeriod && h("b", {}, periodLine(table, extent), " "), legend.filter(Boolean).join(" ")),
    isMap ? heatMap(entries, reading) : sequenceChart(entries, table.period, reading),
    h(
      "div",
      { class: "row" },
      playIt,
      !isMap && chosen().misere && !table.classes && toQuotient(),
      faint(t("pickHelp")),
    ),
  ];
}

export function explore() {
  const form = h("section", { class: "card setup" });
  const result = new Panel("result", { labels: { game: "gameName" } });
  const outdate = () => result.outdate();
  const movers = moverMenu(load);
  function load() {
    const from = get("from").trim() || null;
    const request = {
      command: "table",
      ...chosen(),
      from,
      first: mover(),
      ...domain(),
      files: { "rule.py": get("rule") },
    };
    result.run(async (ask) => {
      const table = await ask(request);
      movers.hidden = !table.classes;
      result.show(picture(table));
    });
  }
  /** @param {string} name */
  const typing = (name) => ({
    name,
    typed(/** @type {string} */ text) {
      draft({ [name]: text });
      outdate();
    },
    entered: load,
  });
  /** @param {string[]} example */
  function choose([game, to]) {
    const isExample = EXAMPLES.some((example) => example[0] === chosen().game && example[1] === chosen().to);
    const cleared = Object.fromEntries(["misere", "from", "rule", ...DOMAIN_FIELDS].map((name) => [name, null]));
    (isExample ? set : replace)({ game, to, ...cleared });
    show();
  }
  /** @param {boolean} isOn */
  function setMisere(isOn) {
    set({ misere: isOn ? "1" : null });
    load();
  }
  function show() {
    const chips = EXAMPLES.map((example) => button(example[0], () => choose(example), "chip mono"));
    refill(
      form,
      isRule() ? editRule() : gameField(chosen().game, typing("game")),
      field(t("from"), get("from"), { ...typing("from"), example: "0" }),
      field(t("upTo"), chosen().to, typing("to")),
      DOMAIN_FIELDS.filter((name) => get(name)).map((name) => domainField(name, outdate, load)),
      movers,
      toggle(t("misere"), chosen().misere, setMisere),
      h("p", { class: "row" }, chips),
    );
    load();
  }
  show();
  return [form, h("section", { class: "card" }, result.element)];
}
