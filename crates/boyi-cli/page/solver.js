// Questions to the solver, in the page's language and with the page's names for things.

import { language, t } from "./text/index.js";
import { send } from "./transport.js";

/** @typedef {import("./text/index.js").Key} Key */
/** @typedef {{command: string} & Record<string, unknown>} Request */
/** @typedef {(request: Request) => Promise<any>} Ask */
/** @typedef {{message: string, kind?: string, field?: string, line?: number, cell?: number[]}} Report */

/** An error that the solver has reported, or the lack of an answer. */
export class Refusal extends Error {
  /** @param {Report} report */
  constructor(report) {
    super(report.message);
    this.report = report;
  }
}

/**
 * @param {unknown} error
 * @returns {error is Refusal}
 */
export const isLimit = (error) => error instanceof Refusal && error.report.kind === "limit";

/** @type {Record<string, Key>} The label of each field of a request, by which errors name it. */
const LABELS = {
  game: "game",
  position: "start",
  "rule.py": "yourRule",
  misere: "misere",
  first: "mover",
  from: "from",
  to: "upTo",
  lose_if: "guess",
  alphabet: "alphabet",
  length: "length",
  range: "range",
  where: "where",
  positions: "positions",
  feature: "feature",
  table: "ownTable",
  values: "ownTable",
  main: "main",
  read: "read",
  expect: "expect",
  say: "say",
  heaps: "heaps",
  lookup: "lookup",
  labels: "labels",
  pairs: "pairs",
};
/** @type {Record<string, Key[]>} The values that a menu shows in words. */
const CHOICES = { labels: ["none", "rows", "columns", "both"], pairs: ["yes", "no"] };

/** @param {Record<string, Key>} ownLabels */
function names(ownLabels) {
  const fields = Object.entries({ ...LABELS, ...ownLabels }).map(([name, key]) => [name, `“${t(key)}”`]);
  const values = Object.entries(CHOICES).flatMap(([name, keys]) => keys.map((key) => [`${name}=${key}`, t(key)]));
  return Object.fromEntries([...fields, ...values]);
}

/** These may take seconds, and are asked again whenever their view is returned to. */
const REMEMBERED = ["discover", "prove", "quotient", "tree"];
const MOST_REMEMBERED = 30;
/** @type {Map<string, unknown>} */
const reports = new Map();

/**
 * @param {Request} request
 * @param {Record<string, Key>} labels Those that differ in the view that asks.
 * @param {AbortSignal} signal
 * @returns {Promise<any>}
 */
export async function askSolver(request, labels, signal) {
  const whole = { lang: language(), names: names(labels), ...request };
  const key = JSON.stringify(whole);
  if (reports.has(key)) return reports.get(key);
  const unreachable = () => ({ error: { kind: "unreachable", message: t("unreachable") } });
  const report = await send(whole, signal).catch(unreachable);
  if (report.error) throw new Refusal(report.error);
  if (REMEMBERED.includes(request.command)) reports.set(key, report);
  if (reports.size > MOST_REMEMBERED) reports.delete([...reports.keys()][0]);
  return report;
}
