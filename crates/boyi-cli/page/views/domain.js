// The fields that say which positions of a rule are meant.

import { get, set } from "../address.js";
import { field, h } from "../dom.js";
import { t } from "../text/index.js";

/** @type {[import("../text/index.js").Key, string][]} Each with an example. */
const FIELDS = [
  ["alphabet", "01"],
  ["length", "1..4"],
  ["range", "k=3..; n=1..100"],
  ["where", "a < b"],
  ["positions", "all_trees(8)"],
  ["feature", "depth(tree); len(tree)"],
];

export const NO_DOMAIN = Object.fromEntries(FIELDS.map(([name]) => [name, null]));

/** @param {string} name */
const several = (name) =>
  get(name)
    .split(/[;；]/)
    .map((part) => part.trim())
    .filter(Boolean);

export const features = () => several("feature");

/** The fields of a request. */
export function domain() {
  const given = ["alphabet", "length", "where", "positions"].filter((name) => get(name).trim());
  const ranges = several("range");
  return {
    ...Object.fromEntries(given.map((name) => [name, get(name).trim()])),
    ...(ranges.length > 0 && { range: ranges }),
  };
}

/** @param {() => void} changed */
export function domainFields(changed) {
  const fields = FIELDS.map(([name, example]) =>
    field(
      t(name),
      get(name),
      (text) => {
        set({ [name]: text.trim() || null });
        changed();
      },
      example,
    ),
  );
  const open = FIELDS.some(([name]) => get(name));
  return h(
    "details",
    { id: "domain", open },
    h("summary", {}, t("whichPositions")),
    h("div", { class: "row" }, fields),
  );
}
