// The page in a real browser. `cargo xtask page` sets BOYI and CHROMIUM, and runs this.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, readdirSync } from "node:fs";
import { after, before, test } from "node:test";
import { chromium } from "playwright-core";
import { EXAMPLES } from "../../page/examples.js";

let server, address, browser;

before(async () => {
  server = spawn(process.env.BOYI, ["serve", "--port", "0"], { stdio: ["ignore", "pipe", "inherit"] });
  address = `${await once(server.stdout, "data")}`.trim();
  browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
});

after(async () => {
  server.kill();
  await browser?.close();
});

/** A test on the page at `hash`, which fails on any complaint in the console or any request elsewhere. */
function onPage(name, hash, body, options = {}) {
  test(name, async () => {
    const page = await browser.newPage({ locale: "en", ...options });
    const complaints = [];
    page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
    page.on("pageerror", (error) => complaints.push(error.stack));
    page.on("request", (request) => request.url().startsWith(address) || complaints.push(request.url()));
    page.setDefaultTimeout(30_000);
    await page.goto(address + hash);
    await body(page).finally(() => assert.deepEqual(complaints, []));
    await page.close();
  });
}

const sees = (page, text) => page.getByText(text).first().waitFor();
const press = (page, name) => page.getByRole("button", { name, exact: true }).first().click();

async function type(page, label, text) {
  await page.getByLabel(label, { exact: true }).fill(text);
  await page.keyboard.press("Enter");
}

/** Follows the hints to the end of the game. `act` makes the hinted move. */
async function followHints(page, act = async (hinted) => hinted.click()) {
  for (let made = 0; ; made += 2) {
    await page.locator(".status", { hasText: /Your move|win|draw/ }).waitFor();
    if (await page.locator("#hint").isDisabled()) return page.locator(".status").textContent();
    await page.locator("#hint").click();
    await act(page.locator(".hinted").first());
    await page.locator(".log li").nth(made).waitFor();
  }
}

for (const kind of ["nim", "wythoff", "queen", "kayles", "chomp"]) {
  onPage(`a whole game of ${kind} is won by clicks`, `#play?kind=${kind}`, async (page) => {
    assert.equal(await followHints(page), "You win!");
  });
}

const TIC_TAC_TOE = new URLSearchParams({ kind: "rule", start: ".........", rule: EXAMPLES.at(-1).source });
onPage("a rule on a string is played by clicks", `#play?${TIC_TAC_TOE}`, async (page) => {
  assert.equal(await followHints(page), "It is a draw.");
});

onPage("Cram takes two clicks a move", "#play?kind=cram&start=3x4", async (page) => {
  const both = async (first) => {
    await first.click();
    await page.locator(".hinted").last().click();
  };
  assert.equal(await followHints(page, both), "You win!");
});

onPage("misère Bash is won by keyboard", "#play?kind=bash&start=8&misere=1", async (page) => {
  assert.equal(await followHints(page, () => page.keyboard.press("Enter")), "You win!");
  await press(page, "New game");
  await sees(page, "None yet.");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await sees(page, "You: take 2 from heap 1");
});

onPage(
  "the losing move is named, survives a reload, and can be taken back",
  "#play?kind=bash&start=5",
  async (page) => {
    await press(page, "take 2 from heap 1");
    await sees(page, "boyi wins.");
    await page.reload();
    await sees(page, "thrown away at move 1: “take 2 from heap 1”. Right was “take 1 from heap 1”");
    await press(page, "Undo");
    await sees(page, "5 mod 4 = 1");
    await page.getByLabel("First move").selectOption("boyi");
    await sees(page, "boyi: take 1 from heap 1");
  },
);

onPage("a bad position shows the solver's error", "#play", async (page) => {
  await type(page, "Starting position", "3 <img/src=x>");
  assert.match(await page.getByRole("alert").textContent(), /<img\/src=x>/);
  await type(page, "Starting position", "2 2");
  await sees(page, "With best play, boyi wins.");
});

onPage("tables are read by pointer and by keys", "#explore", async (page) => {
  await sees(page, "Period 12 from heap 71, proved.");
  await page.locator("canvas").press("ArrowRight");
  await sees(page, "n = 1: value 1, won");
  await press(page, "+ Zoom in");
  const { width } = await page.locator("canvas").boundingBox();
  await page.locator("canvas").hover({ position: { x: width - 3, y: 100 } });
  await sees(page, "n = 80: value 1");
  await press(page, "wythoff");
  await sees(page, "(0, 0): value 0, lost");
  for (const key of ["ArrowDown", "ArrowRight", "ArrowRight"]) await page.locator("canvas").press(key);
  await sees(page, "(1, 2): value 0, lost");
});

onPage("a rule gives its pattern and code, and an error marks its line", "#rules", async (page) => {
  await sees(page, "n % 7 in (0, 2)");
  await press(page, "Rust");
  await sees(page, "pub fn first_wins");
  await type(page, "Test a guess: the player to move loses if", "n % 7 == 0");
  await sees(page, "Counterexample: 2 is lost.");
  await page.locator(".editor textarea").fill("def moves(n):\n    if n:\n        yield 1 // (n - 2) * 0\n");
  await press(page, "Find the pattern");
  await sees(page, "ZeroDivisionError");
  assert.equal(await page.locator(".gutter .wrong").textContent(), "3");
  await page.getByLabel("Example").selectOption("either_end");
  await press(page, "Play it");
  await press(page, "from 3 9 1 2 7 4 to 3 9 1 2 7");
  await sees(page, "Your lead: 1");
});

onPage("strings get a pattern and a program, and a pasted table a guess", "#rules?example=flip", async (page) => {
  await sees(page, "give their alphabet");
  await page.locator(".editor textarea").fill("def moves(s: str):\n    return [s[1:]] if s[:1] == 'a' else []\n");
  await page.getByText("Which positions", { exact: true }).click();
  await type(page, "Alphabet", "ab");
  await page.locator("#pattern .formula", { hasText: "leading" }).first().waitFor();
  await page.getByLabel("main", { exact: true }).selectOption("counted");
  await type(page, "Verdicts", "Alice,Bob");
  await page.locator("#code pre", { hasText: '"Alice" : "Bob"' }).waitFor();
  await page.reload();
  await page.locator("#code pre", { hasText: '"Alice" : "Bob"' }).waitFor();
  await page.locator("#values summary").click();
  await page.locator("#values textarea").fill("0 1 0 1");
  await press(page, "Find its pattern");
  await sees(page, "only a guess");
});

onPage("a finding shows its proof, and a guess is proved or refuted", "#rules", async (page) => {
  const guess = (formula) => type(page, "Test a guess: the player to move loses if", formula);
  await page.getByRole("button", { name: "Show the proof" }).first().click();
  await sees(page, "n % 7 == 5:  n → n - 3");
  await guess("n % 7 in (0, 2) and n != 7 * 10**12");
  await sees(page, "Refuted at 7000000000000.");
  await guess("n * n % 7 in (0, 4) and n % 7 != 5");
  await sees(page, "`n * n` is beyond the method");
  await page.locator(".editor textarea").fill("def moves(n):\n    return range(max(n - 3, 0), n)\n");
  await press(page, "Find the pattern");
  await sees(page, "n % 4 == 0");
  assert.equal(await page.locator("#proof").textContent(), "");
  await guess("n & 3 == 0");
  await sees(page, "✓ Proved for all n ≥ 0.");
});

onPage("nimbers are calculated and mapped", "#nimbers", async (page) => {
  await type(page, "Expression", "4 * 4");
  await sees(page, "= 6");
  await page.getByLabel("Size").selectOption("4");
  await page.locator("#map[aria-busy=false] canvas").press("Shift+ArrowDown");
  await page.locator("canvas").press("Shift+ArrowRight");
  await sees(page, "3 ⊗ 3 = 2");
});

onPage("a matrix is edited, pasted and bet on", "#matrix", async (page) => {
  await sees(page, "Value -1/8");
  await press(page, "Go to the solution's mix");
  await sees(page, "is sure of -1/8");
  await page.getByRole("slider").press("End");
  await sees(page, "is sure of -2 on average. The worst case is Tails.");
  await press(page, "Heads");
  assert.match(await page.locator("#bankroll").textContent(), /^(3|-2) after round 1$/);
  await type(page, "Tails, Tails", "4/3");
  await sees(page, "Value 0");
  await press(page, "+ Row");
  await page.getByLabel("Row 3, Heads").evaluate((cell) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", "\t<b>x</b>\ty\r\n<i>a</i>\t0.5\t0\r\nb\t0\t1\r\n");
    cell.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  });
  await sees(page, "Value 1/3");
  await sees(page, "Chance of <i>a</i>");
  await type(page, "b, y", "0.333333333333");
  await sees(page, "If it stands for 1/3");
});

onPage("a matrix in doubt is read as the user chooses", "#matrix?game=3,3 0,4; 4,0 1,1", async (page) => {
  await sees(page, "add Pairs = no");
  await page.getByLabel("Pairs").selectOption("no");
  await sees(page, "Value ");
  await page.reload();
  await sees(page, "Value ");
  await press(page, "The coin bet");
  await sees(page, "Value -1/8");
  assert.equal(await page.getByLabel("Pairs").inputValue(), "");
});

const READY = {
  play: ["Your move", "轮到你了"],
  explore: ["Period 12", "周期为 12"],
  rules: ["first_wins", "已证明：对"],
  nimbers: ["Calculator", "计算器"],
  matrix: ["is sure of", "平均至少"],
};
for (const [view, [english, chinese]] of Object.entries(READY)) {
  const inBoth = async (page) => {
    await sees(page, chinese);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    await press(page, "English");
    await sees(page, english);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  };
  const phone = { locale: "zh-CN", colorScheme: "dark", viewport: { width: 360, height: 740 } };
  onPage(`${view} fits a phone in both languages`, `#${view}`, inBoth, phone);
}

test("the editor's examples are those of the repository", () => {
  const folder = new URL("../../../../examples/", import.meta.url);
  const files = readdirSync(folder).filter((name) => name.endsWith(".py"));
  const sources = files.map((name) => [name, readFileSync(new URL(name, folder), "utf8")]);
  assert.deepEqual(
    Object.fromEntries(EXAMPLES.map(({ name, source }) => [`${name}.py`, source])),
    Object.fromEntries(sources),
  );
});
