import { describe, expect, test } from "vitest";
import { GAME } from "../../test/files";
import { EIGHT_STONES, red, TAKE_OUT, yellow } from "../../test/positions";
import {
  houseGeometry,
  renderHouse,
  renderOutcomes,
  renderScoreboard,
  renderSheet,
  simulate,
} from "../index";
import { outcomeTables } from "../odds/outcome-table";

const count = (svg, pattern) => svg.split(pattern).length - 1;
const textsOf = (svg) => [...svg.matchAll(/<text[^>]*>([^<]*)/g)].map(([, text]) => text);
const HALO = 'r="18.1"';
const END = [red(0.5, 1), null, yellow(-1.5, 0), red(0, 0.2)];

describe("the house", () => {
  test("has World Curling's rings, in centimetres, and the stones with y upward", () => {
    const svg = renderHouse(END);
    for (const radius of [182.9, 121.9, 61, 15.2])
      expect(svg).toContain(`cx="0" cy="0" r="${radius}"`);
    expect(svg).toContain('cx="50" cy="-100" r="14"');
    expect(svg).toContain(
      "<desc>Red scores 2. In metres from the pin, nearest first: stone 4, red, at (0, 0.2), counting;",
    );
  });

  test("rings the counting stones, and labels and measures on request", () => {
    expect(count(renderHouse(END), HALO)).toBe(2);
    expect(count(renderHouse(END, { counting: false }), HALO)).toBe(0);
    expect(textsOf(renderHouse(END, { labels: true, caption: "" }))).toEqual(["4", "1", "3"]);
    expect(renderHouse(END, { circles: true })).toContain('r="135.5"');
  });

  test("its geometry finds a stone under a pixel", () => {
    const options = { width: 1000, front: -6.9 };
    const { pinX, pinY, pixelsPerMeter, height } = houseGeometry(END, options);
    const [left, top, across] = /viewBox="([^"]*)"/
      .exec(renderHouse(END, options))[1]
      .split(" ")
      .map(Number);
    const [px, py] = [(50 - left) * (1000 / across), (-100 - top) * (1000 / across)];
    expect([(px - pinX) / pixelsPerMeter, (pinY - py) / pixelsPerMeter]).toEqual([
      expect.closeTo(0.5, 9),
      expect.closeTo(1, 9),
    ]);
    expect(renderHouse(END, options)).toContain(`height="${Math.round(height)}"`);
  });

  test("never parts a number from its unit in a caption of two lines", () => {
    for (let words = 10; words < 22; words++) {
      const lines = textsOf(
        renderHouse([], { caption: `${"far ".repeat(words)}1.14 m${" left".repeat(12)}` }),
      );
      expect([lines.length, lines.some((line) => line.includes("1.14 m"))]).toEqual([2, true]);
    }
  });

  test("reaches to the farthest guard", () => {
    const { height, pinY, pixelsPerMeter } = houseGeometry([red(0, -6.2)], { caption: "" });
    expect((height - pinY) / pixelsPerMeter).toBeGreaterThan(6.5);
  });
});

test.each([renderHouse, renderSheet])(
  "a shot has a path for each stone that moved, and an arrow for each that left",
  (render) => {
    const { stones, paths } = simulate(EIGHT_STONES, TAKE_OUT, { paths: true });
    const svg = render(stones, { paths });
    expect([count(svg, "stroke-linejoin"), count(svg, "rotate(")]).toEqual([6, 3]);
  },
);

test("the sheet is 45.72 m by 4.75 m", () => {
  expect(renderSheet([])).toContain('width="4572" height="475"');
});

test("the scoreboard shows the ends, the totals, a hammer for each end and the curve", () => {
  const svg = renderScoreboard(GAME);
  expect(textsOf(svg).join(" ")).toContain("Ash Lake 0 2 0 0 1 0 3 X 6 Birch 2 0 0 1 1 0 1 0 X 3");
  expect(count(svg, "rotate(35)")).toBe(8);
  const unmarked = { ...GAME, firstHammer: null, ends: GAME.ends.slice(0, 3) };
  expect(count(renderScoreboard(unmarked), "rotate(35)")).toBe(2);
  expect(/<polyline points="([^"]*)"/.exec(svg)[1].split(" ")).toHaveLength(8);
});

describe.each([
  ["house", (options) => renderHouse(END, options)],
  ["sheet", (options) => renderSheet(END, options)],
  [
    "scoreboard",
    (options) =>
      renderScoreboard({ ...GAME, names: { red: "<script>", yellow: "Åsa 山田\u001b" } }, options),
  ],
  ["outcomes", (options) => renderOutcomes(outcomeTables.team, options)],
])("the %s", (_, render) => {
  test("keeps text as text, and numbers short", () => {
    const svg = render({ caption: "<script>&\u001b", width: 333 });
    expect(svg).toMatch(/^<svg [^>]*width="333"[^>]*viewBox/);
    expect(svg).toContain("&lt;script&gt;&amp;<");
    expect(svg).not.toMatch(/<script|\p{Cc}|\.\d{4}/u);
  });

  test.each([{ width: Number.NaN }, { caption: 3 }, { size: 300 }])("refuses %j", (options) => {
    expect(() => render(options)).toThrow(/expected/);
  });
});
