import { expect, test } from "vitest";
import { PHONE } from "./site";
import { button, choose, field, openFile, problemOf, textOf, visit } from "./visit";

const TWO_STONES = "#/curling?v=1&stones=x_m,y_m,team%0A0,0.5,red%0A1,0,yellow";
const score = (page) => page.getByRole("region", { name: "Score" }).getByRole("status");
const stone = (page, number) => page.getByRole("button", { name: `Stone ${number},` });

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test("a dragged stone changes the count, and undo brings it back", async () => {
  const page = await visit(TWO_STONES);
  await textOf(score(page)).toContain("Red 1");
  const [red, yellow] = [await middleOf(stone(page, 1)), await middleOf(stone(page, 2))];
  await page.mouse.move(yellow.x, yellow.y);
  await page.mouse.down();
  // Red's x and yellow's y meet at the pin.
  await page.mouse.move(red.x, yellow.y, { steps: 5 });
  await page.mouse.up();
  await textOf(score(page)).toContain("Yellow 1");
  expect(await stone(page, 2).getAttribute("aria-label")).toMatch(/at -?0\.0\d, -?0\.0\d metres/);
  await button(page, "Undo").click();
  await textOf(score(page)).toContain("Red 1");
});

test("the keyboard moves a stone into a tie that needs a measure", async () => {
  const page = await visit(TWO_STONES);
  await stone(page, 2).focus();
  for (let press = 0; press < 5; press++) await page.keyboard.press("Shift+ArrowLeft");
  await textOf(score(page)).toMatch(/Blank end.*Needs a measure/);
  await page.keyboard.press("Delete");
  await textOf(score(page)).toContain("Red 1");
});

test("a tap on a phone places a stone", async () => {
  const page = await visit(TWO_STONES, PHONE);
  const [red, yellow] = [await middleOf(stone(page, 1)), await middleOf(stone(page, 2))];
  await page.touchscreen.tap(red.x, yellow.y + 10);
  await textOf(score(page)).toContain("Red 2");
});

test("a spreadsheet's file is scored, and bad text is kept beside its message", async () => {
  const page = await visit("#/curling");
  const file = Buffer.from("\ufeffx;y;team\r\n20,0;10;R\r\n25;22;R\r\n42;37;Y\r\n", "utf16le");
  await openFile(page, "Open a file", file);
  await textOf(score(page)).toContain("Red 2");
  await field(page, "Stones").fill("20,10,R\n25,22,blue");
  expect(await problemOf(page, "Stones")).toMatch(/Line 2.*blue/);
  expect(await field(page, "Stones").inputValue()).toBe("20,10,R\n25,22,blue");
});

test("an aimed draw runs, stops on the button and can be played on from", async () => {
  const page = await visit(`${TWO_STONES}&view=throw&team=yellow&target=0,0`);
  await button(page, "Throw").click();
  await textOf(page.getByRole("status")).toBe("Running…");
  await textOf(page.getByRole("status")).toContain("Yellow scores 1");
  await button(page, "Play on from here").click();
  await choose(page, "Score an end");
  expect(await stone(page, 3).getAttribute("aria-label")).toMatch(/yellow at -?0\.00, -?0\.00/);
});

test("the best shot is found and replayed", async () => {
  const page = await visit(`${TWO_STONES}&view=throw&team=yellow`);
  await button(page, "Find the best shots").click();
  await page.getByRole("list", { name: "Best shots" }).getByRole("button").first().click();
  await textOf(page.getByRole("status")).toContain("Yellow scores 2");
});

test("a line score is kept end by end, or pasted", async () => {
  const page = await visit("#/curling?v=1&view=game&scheduledEnds=2");
  await button(page, "Red scores 2").click();
  await textOf(page.getByRole("status")).toMatch(/Red 2, Yellow 0.*Yellow has the hammer/);
  await page.getByText("Paste or open a line score").click();
  await field(page, "Line score").fill(
    "Team;1;2;3;4;5;6;7;8;EE;Final\nAsh Lake*;0;2;0;0;1;0;3;x;;6\nBirch 2;0;0;1;1;0;1;0;x;;3",
  );
  await textOf(page.getByRole("status")).toContain("Ash Lake 6, Birch 2 3");
  await textOf(page.getByRole("row", { name: "Hammer efficiency" })).toContain("2 of 4");
});
