// What all views share: the tabs, the history, the languages and the screens.

import assert from "node:assert/strict";
import {
  address,
  broken,
  buttonOf,
  idle,
  labelled,
  lacks,
  mend,
  onPage,
  press,
  ruleIn,
  sees,
  tab,
  travel,
  type,
  writeRule,
} from "./harness.js";

const RULE = "def moves(n):\n    return range(max(n - 3, 0), n)\n";

onPage("every view keeps its work through tabs, history and reloads", "#nimbers", async (page) => {
  await type(page, "Expression", "4 * 4");
  await tab(page, "Play");
  await labelled(page, "Game").selectOption("chomp");
  await page.locator(".chocolate:enabled").last().click();
  await page.locator(".log li").nth(1).waitFor();
  const moves = await page.locator(".log li").allTextContents();
  await travel(page, -1, "nimbers");
  await sees(page, "= 6");
  await tab(page, "Rules");
  await writeRule(page, RULE);
  await tab(page, "Bets");
  await labelled(page, "Heads, Heads").fill("7");
  await page.reload();
  for (const name of ["Bets", "Explore", "Bets"]) await tab(page, name);
  assert.equal(await labelled(page, "Heads, Heads").inputValue(), "7");
  await tab(page, "Rules");
  await tab(page, "Rules");
  assert.equal(await ruleIn(page), RULE);
  await tab(page, "Play");
  await tab(page, "Play");
  await sees(page, moves[1]);
  assert.deepEqual(await page.locator(".log li").allTextContents(), moves);
});

onPage(
  "a reload that meets a change of the address keeps the work, and a link replaces it",
  "#nimbers",
  async (page) => {
    await type(page, "Expression", "4 * 4");
    await press(page, "中文");
    // What Chromium then loads: the address before the change, with no state.
    await page.evaluate(() => history.replaceState(null, "", "#nimbers?expression=4"));
    await page.reload();
    assert.equal(await labelled(page, "表达式").inputValue(), "4 * 4");
    await page.evaluate(() => (location.hash = "#nimbers?expression=5"));
    assert.equal(await labelled(page, "Expression").inputValue(), "5");
  },
);

onPage("an older entry of the history shows the latest work, in the latest language", "#nimbers", async (page) => {
  await tab(page, "Explore");
  await tab(page, "Nimbers");
  await type(page, "Expression", "4 * 4");
  await press(page, "中文");
  await travel(page, -1, "explore");
  await travel(page, -1, "nimbers");
  assert.equal(await labelled(page, "表达式").inputValue(), "4 * 4");
});

onPage(
  "a link and an example leave the work before them to be brought back",
  address("rules", { rule: RULE }),
  async (page) => {
    assert.ok(await buttonOf(page, "↶ Bring back").isDisabled());
    await labelled(page, "Example").selectOption("squares");
    await sees(page, "isqrt");
    await press(page, "↶ Bring back");
    assert.equal(await ruleIn(page), RULE);
    await page.evaluate(() => (location.hash = "#rules?example=divisors"));
    await sees(page, "Take a divisor of n");
    await page.reload();
    await press(page, "↶ Bring back");
    assert.equal(await ruleIn(page), RULE);
  },
);

onPage("text that is left by Back changes no other view", "#explore", async (page) => {
  await tab(page, "Play");
  await labelled(page, "Starting position").fill("9 9");
  await travel(page, -1, "explore");
  await sees(page, "Period 12");
  assert.equal(await page.evaluate(() => location.hash), "#explore");
});

onPage("a failed request can be tried again", "#nimbers", async (page) => {
  await idle(page);
  await broken(page, "4 * 4");
  await type(page, "Expression", "4 * 4");
  await sees(page, "does not answer");
  await mend(page);
  await press(page, "Try again");
  await sees(page, "= 6");
  await lacks(page, "does not answer");
});

onPage(
  "a long job shows that it runs, leaves the page free, and can be stopped",
  "#explore?game=0.007&to=390000",
  async (page) => {
    await sees(page, "Working…");
    await press(page, "Stop");
    await sees(page, "Stopped.");
    await page.locator("#activity").waitFor({ state: "hidden" });
    await press(page, "Run again");
    await sees(page, "Working…");
    await press(page, "kayles");
    await sees(page, "Period 12");
  },
);

const WRONG = [
  ["play", { start: "3 x" }, "position", "“初始局面”"],
  ["play", { kind: "other", game: "kaales" }, "game", "“游戏名称”"],
  ["play", { kind: "bash", game: "bash:0" }, "game", "“每次最多取”"],
  ["play", { start: "1e9" }, "", "请换一个"],
  ["play", { kind: "cram", start: "9x9" }, "", "请换一个"],
  ["explore", { to: "many" }, "to", "“最大到”"],
  ["explore", { game: "nim", to: "1e12" }, "", "请缩小规模"],
  ["rules", { rule: "def moves(n)\n  yield 0" }, "", "这里应该是 :"],
  ["rules", { guess: "n %" }, "lose_if", "“你的猜想”"],
  ["nimbers", { expression: "2 * * 3" }, "expression", "“表达式”的第"],
  ["matrix", { game: "1 2\n3" }, "game", "“矩阵的文本”"],
];
onPage("errors are in the page's terms, and mark their fields", "#nimbers?lang=zh", async (page) => {
  for (const [view, values, field, words] of WRONG) {
    await page.evaluate((hash) => (location.hash = hash), address(view, { ...values, lang: "zh" }));
    const alert = page.getByRole("alert").filter({ hasText: words }).first();
    await alert.waitFor();
    const own = await alert.evaluate((it) => [...it.childNodes].map((node) => node.data ?? "").join(""));
    assert.doesNotMatch(own, /--|`|个参数|[a-z]+ [a-z]+ [a-z]+/);
    if (field) await page.locator(`[name=${field}][aria-invalid]`).waitFor();
  }
});

const READY = {
  play: ["Your move", "轮到你了"],
  explore: ["Period 12", "周期为 12"],
  rules: ["first_wins", "已证明：对"],
  nimbers: ["Calculator", "计算器"],
  values: ["Birthday", "生日"],
  trees: ["You know", "你知道的"],
  matrix: ["is sure of", "平均至少"],
};
for (const [view, [english, chinese]] of Object.entries(READY)) {
  const fits = (page) =>
    page.evaluate(() => document.documentElement.scrollWidth <= document.documentElement.clientWidth);
  const inBoth = async (page) => {
    await sees(page, chinese);
    assert.ok(await fits(page));
    await press(page, "English");
    await sees(page, english);
    assert.ok(await fits(page));
  };
  onPage(`${view} fits a phone in both languages`, `#${view}?theme=dark`, inBoth, {
    locale: "zh-CN",
    viewport: { width: 360, height: 740 },
  });
}
