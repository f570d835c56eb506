// The solver's working: paragraphs, formulas and tables.

import { button } from "./controls.js";
import { h, prose } from "./dom.js";
import { listing } from "./listing.js";
import { Panel } from "./panel.js";
import { t } from "./text/index.js";

/** @typedef {{text?: string, formula?: string, table?: string[][]}} Block */

/** @param {string[][]} rows The first is the heading. */
export function table(rows) {
  const isNumbers = (/** @type {number} */ column) =>
    rows.slice(1).every((row) => /^[-\d\s/.…]*$/.test(row[column] ?? ""));
  const line = (/** @type {string[]} */ row, /** @type {number} */ nth) =>
    h(
      "tr",
      {},
      row.map((cell, column) => h(nth === 0 ? "th" : "td", { class: isNumbers(column) && "number" }, cell)),
    );
  return h("div", { class: "scroll" }, h("table", { class: "steps" }, rows.map(line)));
}

/** @param {Block} block */
function shown({ table: rows, formula, text = "" }) {
  if (rows) return table(rows);
  return formula === undefined ? h("p", {}, prose(text)) : h("p", { class: "formula" }, formula);
}

/** @param {Block[]} explanation */
function exporter(explanation) {
  const written = new Panel(undefined);
  const chip = (/** @type {string} */ name) => {
    const request = { command: "markup", markup: name.toLowerCase(), explanation };
    return button(
      t("asMarkup", { name }),
      () => written.run(async (ask) => written.show(listing((await ask(request)).text))),
      "chip",
    );
  };
  return h("div", { class: "stack" }, h("div", { class: "row" }, chip("LaTeX"), chip("Markdown")), written.element);
}

/** @param {Block[]} blocks */
export const working = (blocks = []) => (blocks.length ? [...blocks.map(shown), exporter(blocks)] : []);
