// The view of misère quotients.

import { address, lacks, onPage, press, sees, type } from "./harness.js";

onPage("a quotient decides a sum, which can be played", "#quotients", async (page) => {
  await sees(page, "Order 20. Losing elements: 5.");
  await sees(page, "Period 5 from heap 5, proved.");
  await sees(page, "Product so far");
  await press(page, "kayles");
  await sees(page, "Order 40. Losing elements: 9.");
  await sees(page, "4^146");
  await type(page, "Heaps", "9");
  await sees(page, "The player to move loses.");
  await press(page, "Play this sum");
  await sees(page, "With best play");
  await page.goBack();
  await sees(page, "Order 40. Losing elements: 9.");
  await sees(page, "The player to move loses.");
});

onPage("a family gets a row for each game", address("quotients", { game: "0.12?", to: 30 }), async (page) => {
  await sees(page, "8 of 8 games.");
  await sees(page, "Period 5 from heap 5, proved.");
  await lacks(page, /Genus symbols/);
  await type(page, "Name of the game", "wythoff");
  await sees(page, "games of single heaps");
});

const RULE = "def moves(n):\n    return [n - k for k in (1, 3, 4) if k <= n]\n";
onPage(
  "a rule is taken from its table to its quotient",
  address("explore", { game: "rule.py", rule: RULE, to: 20, misere: 1 }),
  async (page) => {
    await press(page, "Its quotient");
    await sees(page, "Period 7 from heap 0, proved.");
  },
);

onPage(
  "a sum with a heap of any size can be played",
  address("play", { kind: "other", game: "0.123", start: "10^20 9", misere: 1 }),
  async (page) => {
    await sees(page, "100000000000000000000");
    await press(page, "take 2 from heap 1");
    await page.locator(".log li").nth(1).waitFor();
    await page.locator(".board", { hasText: "9999999999999999999" }).waitFor();
  },
);
