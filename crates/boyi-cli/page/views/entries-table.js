// The beginning of a table, as a grid or a list.

import { entriesOf, isLost } from "../charts/entries.js";
import { h, upTo } from "../dom.js";
import { t } from "../text/index.js";

const MOST_ROWS = 200;

/** @param {any} table */
export function entriesTable(table) {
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
