// Score an end, and Throw.
import { expect, test } from "vitest";
import { answer, open, outputOfCode, paste, score, TOUCH, valueIn } from "./curling-page";
import { STILL } from "./site";
import {
  button,
  choose,
  documents,
  dropFile,
  field,
  isOff,
  news,
  openFile,
  problemOf,
  show,
  textOf,
  unfold,
  visit,
  warnings,
} from "./visit";

const stones = "x_m,y_m,team\n0,0.5,red\n1,0,yellow";
const stone = (page, number) => page.getByRole("button", { name: `Stone ${number},` });
const cross = (page) => page.getByRole("button", { name: /^Aim at/ });
const placeOf = (handle) => expect.poll(() => handle.getAttribute("aria-label"));

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Each finger goes from its first point to its second. */
async function swipe(page, ...fingers) {
  const tools = await page.context().newCDPSession(page);
  const send = (type, touchPoints) => tools.send("Input.dispatchTouchEvent", { type, touchPoints });
  await send(
    "touchStart",
    fingers.map(([from], id) => ({ ...from, id })),
  );
  await send(
    "touchMove",
    fingers.map(([, to], id) => ({ ...to, id })),
  );
  await send("touchEnd", []);
}

test("a finger drags a stone and places another, and Undo takes back each", async () => {
  const page = await open({ stones }, TOUCH);
  const [red, yellow] = [await middleOf(stone(page, 1)), await middleOf(stone(page, 2))];
  // Red's x and yellow's y meet at the pin.
  const pin = { x: red.x, y: yellow.y };
  await swipe(page, [yellow, pin]);
  await score(page).toContain("Yellow 1");
  await placeOf(stone(page, 2)).toMatch(/at -?0\.00, -?0\.00 metres/);
  await button(page, "Undo").tap();
  await score(page).toContain("Red 1");
  await page.touchscreen.tap(pin.x, pin.y + 10);
  await score(page).toContain("Red 2");
});

test("a stone is zoomed to, and nudged out of a measure by a centimetre or a millimetre", async () => {
  const page = await open({ stones: "x_cm,y_cm,team\n0,100,red\n100.4,0,yellow" }, TOUCH);
  await score(page).toMatch(/Red 1.*Needs a measure/);
  const gap = async () => (await middleOf(stone(page, 2))).x - (await middleOf(stone(page, 1))).x;
  const [yellow, before] = [await middleOf(stone(page, 2)), await gap()];
  await page.touchscreen.tap(yellow.x, yellow.y);
  await button(page, "Zoom in").tap();
  await expect.poll(gap).toBeCloseTo(3 * before, 0);
  expect((await middleOf(stone(page, 2))).x).toBeCloseTo(TOUCH.viewport.width / 2, 0);
  await button(page, "Nudge left").tap();
  await button(page, "Nudge left").tap();
  await score(page).toBe("Yellow 1");
  await button(page, "By 1 cm").tap();
  await button(page, "Nudge left").tap();
  await news(page).toContain("Stone 2 is 98.3 cm from the pin");

  await button(page, "Zoom out").tap();
  const whole = await gap();
  const at = (x) => ({ x, y: 450 });
  await swipe(page, [at(170), at(145)], [at(220), at(245)]);
  await expect.poll(gap).toBeCloseTo(2 * whole, 0);
  expect(await page.locator(".handle").count()).toBe(2);
});

test("the keyboard moves, removes and adds stones, but never a ninth", async () => {
  const page = await open({ stones });
  await stone(page, 2).focus();
  for (let press = 0; press < 5; press++) await page.keyboard.press("Shift+ArrowLeft");
  await score(page).toMatch(/Blank end.*Needs a measure/);
  await page.keyboard.press("Delete");
  await score(page).toBe("Red 1");
  expect(await page.evaluate(() => document.activeElement.closest("main") !== null)).toBe(true);
  for (let red = 2; red <= 9; red++) await button(page, "Add a stone").click();
  await textOf(page.getByRole("alert")).toContain("ninth red stone");
  await button(page, "Clear").click();
  await answer(page, "Take them off");
  await valueIn(page, "Stones").toBe("");
  await paste(page, "Stones to open", "[(20, 10, 'Y')]");
  await score(page).toBe("Yellow 1");
});

test("a spreadsheet's file is another end, with its unused column told, and bad text is kept", async () => {
  const page = await open({ stones });
  const rows = "\ufeffx;y;team;speed\r\n20,0;10;R;2\r\n25;22;R;3\r\n42;37;Y;2\r\n";
  await openFile(page, "Open a file", Buffer.from(rows, "utf16le"), "end.csv");
  await score(page).toBe("Red 2");
  await warnings(page).toContain("Columns left out: speed.");
  expect(await documents(page)).toEqual(["end.csv", "Red 1, of 2 stones"]);
  await unfold(page);
  expect(await outputOfCode(page)).toContain("Red scores 2");
  await field(page, "Stones").fill("20,10,R\n25,22,blue");
  expect(await problemOf(page, "Stones")).toMatch(/Line 2.*blue/);
  await valueIn(page, "Stones").toBe("20,10,R\n25,22,blue");
  await isOff(page, "Download SVG").toBe(true);
});

test("a very long file is stepped through without being laid out", async () => {
  const page = await visit("#/curling");
  const end = (team) => `${JSON.stringify({ stones: [{ x: 0, y: 0.5, team }] })}\n`;
  await dropFile(page, (end("yellow") + end("red")).repeat(2500));
  await page.getByText("End 1 of 5000").waitFor();
  await valueIn(page, "Stones").toBe("");
  await button(page, "Next end").click();
  await score(page).toBe("Red 1");
});

test("a tap on the aim's own cross aims there, and the slider sets the weight", async () => {
  const page = await open({ view: "throw", stones, team: "yellow", target: "0,0" }, TOUCH);
  const pin = await middleOf(cross(page));
  await page.touchscreen.tap(pin.x + 8, pin.y);
  await placeOf(cross(page)).toMatch(/at 0\.1\d, -?0\.0\d metres/);
  const { x, y, width, height } = await field(page, "Weight").boundingBox();
  await page.touchscreen.tap(x + width - 4, y + height / 2);
  await news(page).toMatch(/^Out-turn, peel weight/);
  await choose(page, "Curls right");
  await news(page).toMatch(/^In-turn, peel weight/);
});

test("a draw runs and stops on the button, and Undo takes back only the playing on", async () => {
  const page = await open({
    view: "throw",
    stones,
    team: "yellow",
    target: "0,0",
    stonesLeft: "5",
  });
  await page.getByRole("img", { name: "Yellow: 3 stones left" }).waitFor();
  await button(page, "Throw").click();
  await news(page).toBe("Running…");
  await news(page).toBe("Yellow lies 1.");
  await button(page, "Play on").click();
  await valueIn(page, "This throw").toBe("4");
  await valueIn(page, "Stones").toMatch(/\n-?0(\.00\d)?,-?0(\.00\d)?,yellow$/);
  await button(page, "Undo").click();
  await valueIn(page, "This throw").toBe("5");
  await valueIn(page, "Stones").toBe(stones);
  expect(await outputOfCode(page)).toContain("expectedPoints");
});

test("an old shot is not thrown among other stones", async () => {
  const page = await open(
    { view: "throw", stones, team: "yellow", target: "0,0", thrown: "1" },
    STILL,
  );
  await score(page).toContain("Yellow scores 1");
  await show(page, "Score an end");
  await unfold(page);
  await field(page, "Stones").fill("x_m,y_m,team\n1,1,red");
  await show(page, "Throw");
  await score(page).toContain("Yellow to throw Red lies 1");
});

test.each([
  ["red scores", { target: "0,0" }, "yellow", ["New end"]],
  ["yellow steals", { stones: "x_m,y_m,team\n0,0,yellow", target: "1.5,-3" }, "red", ["New end"]],
  ["the end is blank", { target: "0,-4" }, "red", ["Keep the stones", "New end"]],
])(
  "when red has the hammer and %s, the new end's is as the rules say",
  async (_, fields, hammer, presses) => {
    const page = await open({ view: "throw", thrown: "1", ...fields }, STILL);
    for (const name of presses) await button(page, name).press("Enter");
    await score(page).toContain(`${hammer === "red" ? "Yellow" : "Red"} to throw`);
    expect(await page.locator(`.side.${hammer} .hammer`).count()).toBe(1);
  },
);

test("advice is aimed and drawn at once, with a hit's weight, and can be thrown", async () => {
  const page = await open({ view: "throw", stones: "x_m,y_m,team\n0,0,yellow\n1.2,1,red" }, TOUCH);
  await button(page, "Advice").tap();
  await news(page).toMatch(/^Best: (hit and|take-out)/);
  expect(await field(page, "Weight").getAttribute("aria-valuetext")).not.toBe("Draw weight");
  // The thrown stone's way, and that of the stone that it hits.
  expect(await page.locator(".ice .way").count()).toBe(2);
  await button(page, "Throw").tap();
  await score(page).toContain("Red scores 2");
});

test("a throw keeps to the free guard zone", async () => {
  const guard = "x_m,y_m,team\n0,-3,yellow";
  const page = await open({
    view: "throw",
    stones: guard,
    target: "0,-3",
    weight: "peel",
    stonesLeft: "15",
    thrown: "1",
  });
  await news(page).toContain("free guard zone");
  await button(page, "Play on").click();
  await valueIn(page, "This throw").toBe("14");
  await valueIn(page, "Stones").toBe(guard);
});

test.each([
  [
    { stones: Array.from({ length: 8 }, (_, at) => `${20 * at - 70},-100,R`).join("\n") },
    "Red has no stone left to throw",
  ],
  [{ target: "0,2.1" }, "No stone can get there"],
  [{ speed: "-1" }, "Speed in m/s is -1"],
])("a throw that cannot be made is refused with its reason", async (fields, reason) => {
  const page = await open({ view: "throw", ...fields });
  await textOf(page.getByRole("alert")).toContain(reason);
  await isOff(page, "Throw").toBe(true);
});

test("doubles offers ten throws, and fewer with stones on the ice", async () => {
  const page = await open({ view: "throw", format: "doubles" });
  const last = () => textOf(field(page, "This throw").locator("option").last());
  await last().toBe("9 to follow");
  await button(page, "Set stones").click();
  await choose(page.getByRole("group", { name: "A tap on the ice places" }), "Yellow");
  for (let count = 0; count < 3; count++) await button(page, "Add a stone").click();
  // Two of the three were thrown, so at least three throws are gone.
  await last().toBe("6 to follow");
});

test("a state of Digital Curling opens on its own throw, and is advised at its own score", async () => {
  const slots = (...places) =>
    Array.from({ length: 8 }, (_, at) => (places[at] ? { angle: 0, position: places[at] } : null));
  // Yellow has the last stone of the game and is down two, so a draw for one loses.
  const state = JSON.stringify({
    end: 1,
    shot: 15,
    hammer: "team1",
    stones: {
      team0: slots({ x: 0.4, y: 38.2 }, { x: -0.2, y: 38.8 }),
      team1: slots({ x: 1.5, y: 38 }, { x: -1.5, y: 38 }),
    },
    scores: { team0: [2, null], team1: [0, null] },
    extra_end_score: { team0: null, team1: null },
  });
  const page = await open({ view: "throw", stones: state });
  await news(page).toContain("In the file it is yellow’s throw");
  await dropFile(page, state);
  await score(page).toContain("Yellow to throw");
  await button(page, "Advice").click();
  await page.getByText("Best:").waitFor();
  await news(page).toMatch(/% to win/);
});

test("advice plays to win at a chosen score, whoever leads", async () => {
  const page = await open({ view: "throw", stones: "x_m,y_m,team\n1.5,0,yellow" });
  await field(page, "Play for").selectOption({ label: "A win, in the last end" });
  const chanceWhen = async (label) => {
    await field(page, "Score").selectOption({ label });
    await button(page, "Advice").click();
    return Number(/([\d.]+)% to win/.exec(await page.getByText(/^Best: /).innerText())[1]);
  };
  // The last stone can score only one.
  expect(await chanceWhen("Red leads by 2")).toBeGreaterThan(95);
  expect(await chanceWhen("Yellow leads by 1")).toBeLessThan(40);
});
