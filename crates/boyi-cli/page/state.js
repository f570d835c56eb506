// Everything that a user has made. A view keeps none of it: it is drawn from these values, and changes them.
//
// Each view has one piece of work, which is stored at every change and shown in the address. The tabs and the
// history lead back to it. Whatever replaces it, such as an example or a link, leaves it among the earlier ones.

import { formatAddress, parseAddress } from "./address.js";
import { keep, recall } from "./storage.js";

/** @typedef {import("./address.js").Values} Values */
/** @typedef {Record<string, string | null>} Changes `null` removes a value. */
/** @typedef {{id: number, values: Values, earlier: Values[]}} Work An entry of the history knows it by its `id`. */

const MOST_EARLIER = 20;
/** Browsers refuse a page that rewrites its address at every key. */
const TYPING_MS = 400;
const IS_RELOAD = performance.getEntriesByType("navigation").some((it) => "type" in it && it.type === "reload");

/** Empty until the first is shown. */
let view = "";
/** @type {Work} */
let work = { id: 0, values: {}, earlier: [] };
/** @type {Values} The language and the theme, which all views share. */
let look = {};
let visit = new AbortController();
let [writtenHash, pendingWrite] = ["", 0];
let changed = () => {};

const areSame = (/** @type {Values} */ a, /** @type {Values} */ b) => JSON.stringify(a) === JSON.stringify(b);

/**
 * @param {Values} values
 * @param {Record<string, string | null | undefined>} changes
 */
function merged(values, changes) {
  const entries = Object.entries({ ...values, ...changes });
  return /** @type {Values} */ (Object.fromEntries(entries.filter(([, value]) => typeof value === "string")));
}

/**
 * The earlier values of `old`, once `next` has taken its place.
 * @param {Work} old
 * @param {Values} next
 */
function earlierAfter(old, next) {
  const all = [...old.earlier.filter((values) => !areSame(values, old.values)), old.values];
  return all.filter((values) => !areSame(values, {}) && !areSame(values, next)).slice(-MOST_EARLIER);
}

function writeAddress() {
  clearTimeout(pendingWrite);
  try {
    history.replaceState({ work: work.id }, "", link(view));
  } catch {
    // The next change writes it, and a reload finds the work in the storage.
  }
  writtenHash = location.hash;
}

function store() {
  keep(view, work);
  changed();
}

/**
 * Takes up the work that the address and the history point to, and gives its view.
 * @template {string} View
 * @param {View[]} views The first is the default.
 */
export function arrive(views) {
  const address = parseAddress(location.hash);
  const known = views.find((name) => name === address.view) ?? views[0];
  const { lang, theme, ...values } = address.values;
  /** @type {Work | null} */
  const kept = recall(known);
  // If the address is written just as a reload starts, Chromium loads the one before, and drops its state.
  const wantsLatest = !location.hash || (IS_RELOAD && !view && !history.state);
  const isReturn = wantsLatest || Boolean(history.state?.work);
  look = (isReturn && recall("look")) || merged({}, { lang, theme });
  if (kept && (wantsLatest || history.state?.work === kept.id || areSame(kept.values, values))) work = kept;
  else work = { id: Math.random(), values, earlier: kept ? earlierAfter(kept, values) : [] };
  view = known;
  visit.abort();
  visit = new AbortController();
  keep("look", look);
  keep(view, work);
  writeAddress();
  return known;
}

/** It aborts when the view that is now shown is left or drawn anew. */
export const thisVisit = () => visit.signal;

/** @param {() => void} listener */
export const onChange = (listener) => (changed = listener);

/** @param {string} name */
export const get = (name, fallback = "") => look[name] ?? work.values[name] ?? fallback;

/** @param {string} name */
export const has = (name) => name in work.values;

/** @param {Changes} changes */
export function set(changes) {
  work.values = merged(work.values, changes);
  store();
  writeAddress();
}

/**
 * The same, for text that is still being typed.
 * @param {Changes} changes
 */
export function draft(changes) {
  work.values = merged(work.values, changes);
  store();
  clearTimeout(pendingWrite);
  pendingWrite = setTimeout(() => location.hash === writtenHash && writeAddress(), TYPING_MS);
}

/**
 * The same, for changes that throw away something that the user made.
 * @param {Changes} changes
 */
export function replace(changes) {
  work.earlier = earlierAfter(work, merged(work.values, changes));
  set(changes);
}

export const canBringBack = () => work.earlier.length > 0;

/** Brings back what was replaced last. The present values go to the end of the line, so none are lost. */
export function bringBack() {
  const [present, latest] = [work.values, work.earlier.pop()];
  if (!latest) return;
  work.earlier.unshift(present);
  work.values = latest;
  set({});
}

/** @param {Changes} changes To `lang` or `theme`. */
export function setLook(changes) {
  look = merged(look, changes);
  keep("look", look);
  set({});
}

/**
 * What a view showed when it was left.
 * @param {string} name
 * @returns {Values}
 */
export const valuesOf = (name) => recall(name)?.values ?? {};

/**
 * The address of a view, by default as it was left.
 * @param {string} name
 * @param {Changes} values
 */
export const link = (name, values = valuesOf(name)) => formatAddress(name, merged(look, values));
