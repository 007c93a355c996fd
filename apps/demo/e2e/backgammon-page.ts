// What the backgammon page's tests share.
import { button, field, linkTo, textOf, unfold, visit } from "./visit";

export const OPENING = "XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:10";
export const ID = "XGID or GNU ID";

export const ANALYSIS = `${OPENING}
    1. 3-ply  8/5 6/5       eq:+0.200
    2. 2-ply  24/23 13/10   eq:-0.010 (-0.210)

Make the five point.`;

export const BARE_MATCH = `5 point match

 Game 1
 Åsa : 0                        Bo : 0
  1) 31: 24/20                   42: 8/4 6/4
  2)  Doubles => 2                Drops
      Wins 1 point
`;

const judged = (play, equity) => `[${play} E ver 3 0.5 0.12 0.01 0.13 0.01 ${equity} 2C]`;

/** Ann's 24/20 loses 0.05 to 8/5 6/5, and then Bob's 24/18 loses 0.3 to 8/4 6/4. */
export const TWO_ERRORS =
  `(;GM[6]PW[Ann]PB[Bob];W[31xuut]A[1]${judged("hefe", 0.2)}${judged("xuut", 0.15)}` +
  `;B[42aeeg]A[1]${judged("qusu", 0.1)}${judged("aeeg", -0.2)})`;

/** Opens a link with every fold of the panel open. */
export async function visitWith(fields, device?) {
  const page = await visit(linkTo("backgammon", fields), device);
  await page.locator(".stage").waitFor();
  await unfold(page);
  return page;
}

export const point = (page, number) =>
  page.getByRole("button", { name: new RegExp(`^Point ${number}:`) });

/** The words of the board's picture, with what it says to a screen reader. */
export const boardText = (page) => textOf(page.locator(".stage-board .board"));

export async function move(page, from, to) {
  await point(page, from).click();
  await point(page, to).click();
}

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Drags with a finger, and lets go `pixelsOff` to the right of the target's middle. */
export async function drag(page, from, to, pixelsOff = 0) {
  const [start, end] = [await middleOf(from), await middleOf(to)];
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", start);
  await touch("touchMove", { x: start.x, y: start.y + 30 });
  await touch("touchMove", { x: end.x + pixelsOff, y: end.y });
  await touch("touchEnd");
}

export async function paste(page, text) {
  await button(page, "Paste").click();
  await field(page, "ID, analysis or match").fill(text);
  await button(page, "Open it").click();
}

export async function addFiles(page, files) {
  await page.locator("main input[type=file]").setInputFiles(
    Object.entries(files).map(([name, content]) => ({
      name,
      mimeType: "text/plain",
      buffer: Buffer.from(content),
    })),
  );
}

/** The addresses from which the page has loaded the engine since this was called. */
export function engineLoads(page) {
  const loads = [];
  page.on("worker", (worker) => worker.url().includes("engine-worker") && loads.push(worker.url()));
  return loads;
}
