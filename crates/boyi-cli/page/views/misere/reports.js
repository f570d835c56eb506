// Quotients and genera, as elements of the page.

import { faint, h, upTo } from "../../dom.js";
import { t } from "../../text/index.js";
import { table } from "../../working.js";

const MOST_HEAPS = 1000;

/** @param {any} quotient */
const extent = ({ period, heaps }) =>
  period ? t("periodIs", { ...period, status: t("periodProved") }) : t("heapsUpTo", { heaps });

/**
 * @param {string} game
 * @param {any} quotient
 */
export const familyRow = (game, quotient) => [game, `${quotient.order}`, `${quotient.p_portion}`, extent(quotient)];

/**
 * @param {import("../../text/index.js").Key} heading
 * @param {string[]} items
 */
const list = (heading, items) => [
  h("h3", {}, t(heading)),
  h("div", { class: "scroll" }, h("p", { class: "formula" }, items.join(", ") || "–")),
];

/**
 * The rows are as long as a short period, so that it shows in the columns.
 * @param {any} quotient
 */
function elementsTable({ period, heap_elements: all }) {
  const elements = all.slice(0, Math.min(MOST_HEAPS, period ? period.preperiod + 2 * period.period : Infinity));
  const across = period && period.period <= 14 ? period.period * Math.ceil(5 / period.period) : 10;
  const row = (/** @type {number} */ nth) => [`${nth * across}`, ...elements.slice(nth * across, (nth + 1) * across)];
  const heading = ["n", ...upTo(across).map((offset) => `+${offset}`)];
  return table([heading, ...upTo(Math.ceil(elements.length / across)).map(row)]);
}

/** @param {any} quotient */
export function quotientInFull(quotient) {
  /** @type {{generators: any[], relations: string[][], growth: any[]}} */
  const { generators, relations, growth } = quotient;
  const named = generators.map(({ name, heap }) => `${name} (${heap})`);
  const equations = relations.map((sides) => sides.join("\u00a0=\u00a0"));
  const steps = growth.map(({ heap, order, p_portion }) => `${heap}:\u00a0${order}/${p_portion}`);
  return [
    h("p", { class: "big" }, t("quotientSize", quotient)),
    h("p", {}, h("b", {}, extent(quotient)), " ", quotient.note),
    ...list("generators", named),
    ...list("relations", equations),
    ...list("losingElements", quotient.losing),
    h("h3", {}, t("heapElements")),
    elementsTable(quotient),
    ...list("growth", steps),
  ];
}

/** @param {{genera: {heap: number, symbol: string, tame: boolean, misere_values: number[]}[]}} report */
export function generaTable({ genera }) {
  const rows = genera
    .slice(0, MOST_HEAPS)
    .map((it) => [`${it.heap}`, it.symbol, t(it.tame ? "tame" : "wild"), it.misere_values[0] ? "W" : "L"]);
  const heading = ["n", t("genus"), t("genusKind"), t("heapAlone")];
  const more = genera.length > MOST_HEAPS && faint(t("firstHeapsOnly", { most: MOST_HEAPS }));
  return [table([heading, ...rows]), more, faint(t("genusHelp"))];
}
