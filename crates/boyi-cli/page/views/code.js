// Code for what has been found, in the language and with the `main` that the user chooses.

import { get, set } from "../address.js";
import { button, choice, field, fill, h, refill, toggle } from "../dom.js";
import { jobsFor } from "../jobs.js";
import { t } from "../text/index.js";

/** @typedef {{request: object, hasFormula: boolean} | undefined} Shown */

const LANGUAGES = [
  ["cpp", "C++"],
  ["python", "Python"],
  ["rust", "Rust"],
];

const language = () => LANGUAGES.find(([name]) => name === get("emit"))?.[0] ?? "cpp";

function program() {
  if (!get("main")) return {};
  const texts = ["read", "say", "expect"].filter((name) => get(name)).map((name) => [name, get(name)]);
  return { main: get("main"), heaps: get("heaps") === "1", ...Object.fromEntries(texts) };
}

/** The card's elements, and how to show the code of a request or none. */
export function codeView() {
  const [controls, code] = ["program", "code"].map((id) => h("div", { class: "stack", id }));
  const run = jobsFor(code);
  /** @type {Shown} */
  let shown;

  /** @param {Record<string, string | null>} changes */
  function changed(changes) {
    set(changes);
    show(shown);
  }

  /** @param {string} text */
  function showText(text) {
    const chip = (/** @type {string[]} */ [name, title]) =>
      h(
        "button",
        {
          type: "button",
          class: "chip",
          "aria-pressed": `${name === language()}`,
          onclick: () => changed({ emit: name }),
        },
        title,
      );
    const listing = h("pre", { tabindex: 0 }, text);
    const copy = button(
      t("copy"),
      async () => {
        getSelection()?.selectAllChildren(listing);
        // Without leave to use the clipboard, the text is at least selected.
        await navigator.clipboard?.writeText(text).then(
          () => (copy.textContent = t("copied")),
          () => {},
        );
      },
      "chip",
    );
    refill(code, h("div", { class: "row" }, LANGUAGES.map(chip), copy), listing);
  }

  function showControls() {
    const text = (/** @type {"read" | "say"} */ name, /** @type {string} */ example) =>
      field(t(name), get(name), (value) => changed({ [name]: value.trim() || null }), example);
    const flag = (/** @type {"heaps" | "lookup"} */ name) =>
      toggle(t(name), get(name) === "1", (isOn) => changed({ [name]: isOn ? "1" : null }));
    const list = (/** @type {"main" | "expect"} */ name, /** @type {string[][]} */ options) =>
      choice(t(name), options, get(name), (value) => changed({ [name]: value || null }));
    const mains = [
      ["", t("noMain")],
      ["one", t("oneCase")],
      ["counted", t("countedCases")],
      ["eof", t("casesUntilEnd")],
    ];
    const prints = [
      ["", t("whoWins")],
      ["grundy", t("grundy")],
      ["score", t("score")],
    ];
    const ofMain = get("main")
      ? [text("read", "len(a) k a"), list("expect", prints), text("say", "Alice,Bob"), flag("heaps")]
      : [];
    refill(controls, h("div", { class: "row" }, list("main", mains), ofMain, flag("lookup")));
  }

  /** @param {Shown} next */
  function show(next) {
    shown = next;
    if (next) showControls();
    else fill(controls);
    const lookup = get("lookup") === "1";
    run(async (ask) => {
      if (!next || !(next.hasFormula || lookup)) return fill(code);
      showText((await ask({ command: "discover", ...next.request, emit: language(), lookup, ...program() })).code);
    });
  }

  return { elements: [controls, code], show };
}
