// Work that fills a part of the page. A newer job ends the one before it.

import { h } from "./dom.js";
import { language, t } from "./text/index.js";
import { send } from "./transport.js";

/** @typedef {(request: object) => Promise<any>} Ask */

/** An error that the solver has reported. */
export class Refusal extends Error {
  /** @param {{message: string, line?: number}} report */
  constructor({ message, line }) {
    super(message);
    this.line = line;
  }
}

/** The labels by which errors name the fields of a request. */
const fieldNames = () => ({
  from: t("from"),
  to: t("upTo"),
  lose_if: t("yourGuess"),
  alphabet: t("alphabet"),
  length: t("length"),
  range: t("range"),
  where: t("where"),
  positions: t("positions"),
  feature: t("feature"),
  read: t("read"),
  say: t("say"),
  lookup: t("lookup"),
  labels: t("labels"),
  pairs: t("pairs"),
});

let view = new AbortController();

/** Ends the jobs of the view that is being left. */
export function endJobs() {
  view.abort();
  view = new AbortController();
}

/**
 * Gives a function that runs jobs for `region`. An error takes the place of the region's contents.
 * @param {HTMLElement} region
 */
export function jobsFor(region) {
  let latest = new AbortController();
  const shown = view.signal;
  /** @param {(ask: Ask, signal: AbortSignal) => Promise<void>} job */
  return async (job) => {
    latest.abort();
    latest = new AbortController();
    const signal = AbortSignal.any([latest.signal, shown]);
    /** @type {Ask} */
    const ask = async (request) => {
      const unreachable = () => ({ error: { message: t("unreachable") } });
      const report = await send({ lang: language(), names: fieldNames(), ...request }, signal).catch(unreachable);
      signal.throwIfAborted();
      if (report.error) throw new Refusal(report.error);
      return report;
    };
    region.ariaBusy = "true";
    try {
      await job(ask, signal);
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof Refusal)) throw error;
      region.replaceChildren(h("p", { class: "error", role: "alert" }, error.message));
    } finally {
      if (!signal.aborted) region.ariaBusy = "false";
    }
  };
}
