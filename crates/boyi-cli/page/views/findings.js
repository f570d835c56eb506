// What has been found about a rule, and the proof of a formula.

import { button, fill, h } from "../dom.js";
import { Refusal } from "../jobs.js";
import { t } from "../text/index.js";
import { working } from "../working.js";

/**
 * @param {any} found
 * @param {(claim: Record<string, string>) => void} showProof
 */
export function findings(found, showProof) {
  const badge = (/** @type {{status: string, weak?: boolean}} */ { status, weak }) =>
    h("span", { class: `badge ${status}` }, t(status === "proved" ? "proved" : weak ? "onlyAGuess" : "conjecture"));
  const line = (/** @type {"lose_if" | "draw_if" | "grundy" | "score" | "known_as"} */ key) =>
    found[key] &&
    h(
      "div",
      { class: "finding" },
      h("span", { class: "faint" }, t(key)),
      h("code", { class: "formula" }, found[key].text),
      badge(found[key]),
      found[key].proved_where && h("span", { class: "faint" }, t("provedWhere", found[key])),
      found[key].status === "proved" &&
        key !== "known_as" &&
        button(t("showProof"), () => showProof({ [key]: found[key].text }), "chip"),
    );
  const hasFormula = found.lose_if ?? found.draw_if ?? found.grundy ?? found.score;
  const automaton = found.lose_if?.status !== "proved" && found.automaton;
  const refuted = (/** @type {{text: string, witness: string[]}} */ { text, witness }) =>
    h("p", { class: "faint" }, t("refutedBeyond", { text, position: witness.join(" ") }));
  return [
    !hasFormula && h("p", {}, h("b", {}, t("nothingFound"))),
    line("lose_if"),
    line("draw_if"),
    found.draws > 0 && !found.draw_if && h("p", {}, t("drawsWithoutFormula", found)),
    line("grundy"),
    line("score"),
    line("known_as"),
    automaton && h("div", { class: "finding" }, h("span", {}, t("automatonFound", automaton)), badge(automaton)),
    (found.refuted ?? []).map(refuted),
    h("p", { class: "faint" }, t("checked", found), " ", found.beyond?.text),
    [found.lose_if, found.grundy, found.score].some((it) => it?.weak) && h("p", {}, t("weakEvidence")),
    found.notes.map((/** @type {string} */ note) => h("p", { class: "note" }, note)),
  ];
}

/**
 * Shows the verdict on a claim after `before`, which stands alone while the prover works.
 * @param {HTMLElement} region
 * @param {() => Promise<any>} prove
 * @param {HTMLElement[]} before
 */
export async function showVerdict(region, prove, before = []) {
  fill(region, before);
  try {
    const { proved, scope, witness, reason, explanation } = await prove();
    const heading = proved ? t("provedFor", { scope }) : t("refutedAt", { position: witness.join(" ") });
    fill(
      region,
      proved && before,
      h("div", { class: "note stack" }, h("b", {}, heading), reason, working(explanation)),
    );
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const line = error.line ? t("onLine", { line: error.line }) : "";
    fill(region, before, h("p", { class: "faint" }, line + error.message));
  }
}
