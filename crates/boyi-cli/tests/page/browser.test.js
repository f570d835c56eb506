// The page in a real browser, which all these tests share. `cargo xtask page` runs it.

import { after, before, suite } from "node:test";
import { close, open } from "./harness.js";

// Much of a game is waiting for the opponent. But in Firefox only one page at a time has the focus.
const concurrency = process.env.BROWSER_NAME === "firefox" ? 1 : 3;

suite("the page", { concurrency }, async () => {
  before(open);
  after(close);
  for (const part of ["frame", "play", "explore", "rules", "misere", "partizan", "matrix", "trees", "site"])
    await import(`./${part}.js`);
});
