// The frame of the page, which shows the view that the address names.

import { activity } from "./activity.js";
import { button, setUsable } from "./controls.js";
import { fill, h, refill } from "./dom.js";
import { arrive, bringBack, canBringBack, get, link, onChange, setLook } from "./state.js";
import { language, t } from "./text/index.js";
import { explore } from "./views/explore.js";
import { matrix } from "./views/matrix/index.js";
import { misere } from "./views/misere/index.js";
import { nimbers } from "./views/nimbers.js";
import { play } from "./views/play/index.js";
import { rules } from "./views/rules/index.js";
import { trees } from "./views/trees/index.js";
import { values } from "./views/values.js";

const VIEWS = { play, explore, rules, quotients: misere, nimbers, values, matrix, trees };
const NAMES = /** @type {(keyof typeof VIEWS)[]} */ (Object.keys(VIEWS));
const header = /** @type {HTMLElement} */ (document.getElementById("top"));
const main = /** @type {HTMLElement} */ (document.getElementById("view"));
const icon = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=icon]"));
const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const isDark = () => get("theme", prefersDark.matches ? "dark" : "light") === "dark";
const themeSwitch = button("", switchTheme, "chip");

function applyTheme() {
  document.documentElement.dataset.theme = isDark() ? "dark" : "light";
  themeSwitch.textContent = t(isDark() ? "light" : "dark");
  for (const canvas of main.querySelectorAll("canvas")) canvas.dispatchEvent(new Event("restyle"));
}

function switchTheme() {
  setLook({ theme: isDark() ? "light" : "dark" });
  applyTheme();
}

function switchLanguage() {
  setLook({ lang: language() === "zh" ? "en" : "zh" });
  show();
}

function showEarlier() {
  bringBack();
  show();
}

/** @param {keyof typeof VIEWS} shown */
function drawHeader(shown) {
  const stay = (/** @type {MouseEvent} */ event) => event.ctrlKey || event.metaKey || event.preventDefault();
  const tabs = NAMES.map((name) => h("a", name === shown ? { "aria-current": "page", onclick: stay } : {}, t(name)));
  const earlier = button(t("bringBack"), showEarlier, "chip earlier");
  earlier.title = t("bringBackHelp");
  function update() {
    for (const [nth, tab] of tabs.entries()) tab.href = link(NAMES[nth]);
    setUsable(earlier, canBringBack());
  }
  onChange(update);
  update();
  const hadFocus = document.activeElement?.closest("nav");
  refill(
    header,
    h("h1", {}, h("img", { src: icon.href, alt: "" }), "boyi 博弈"),
    h("nav", {}, tabs),
    h("div", { class: "row" }, earlier, button(t("otherLanguage"), switchLanguage, "chip"), themeSwitch),
  );
  if (hadFocus) tabs[NAMES.indexOf(shown)].focus();
}

function show() {
  const name = arrive(NAMES);
  document.documentElement.lang = language() === "zh" ? "zh-CN" : "en";
  document.title = `${t(name)} · boyi 博弈`;
  drawHeader(name);
  applyTheme();
  if (main.dataset.view !== name) document.documentElement.scrollTo(0, 0);
  main.dataset.view = name;
  fill(main, VIEWS[name](), activity());
}

addEventListener("hashchange", show);
prefersDark.addEventListener("change", applyTheme);
show();
