import { expect, test } from "vitest";
import { errorOf, OPENING } from "../../test/positions";
import { renderBooklet, renderPosition, themes } from "../index";

const draw = (look) => renderPosition(OPENING, look);
const figures = (count, fields = {}) => Array(count).fill({ draw, ...fields });
const countsOn = (pages) => [...pages].map((page) => page.match(/<svg /g).length - 1);

test.each([
  ["six by default", figures(13), {}, [6, 6, 1]],
  ["four when they are tall", figures(5, { isTall: true }), {}, [4, 1]],
  ["as many as are asked for", figures(13), { perPage: 12 }, [12, 1]],
  ["one section", [...figures(1, { section: "A" }), ...figures(3, { section: "B" })], {}, [1, 3]],
  ["a banner in place of two rows", figures(4), { banner: draw }, [3, 2]],
])("a page holds %s", (_, given, options, counts) => {
  expect(countsOn(renderBooklet(given, options))).toEqual(counts);
});

test("a page has the paper's size, the title, its section and its number", () => {
  const options = { title: "A & B", paper: "letter" };
  const [, second] = renderBooklet(figures(7, { section: "Game 1" }), options);
  // 8.5 by 11 inches, at 96 pixels to the inch.
  expect(second).toMatch(/^<svg [^>]*width="816" height="1056".*>A &amp; B<.*>Game 1<.*>2 \/ 2</);
});

test.each([
  ["print", { ...themes.print, background: "none" }],
  ["dark", "dark"],
  [{ background: "pink" }, { background: "pink" }],
])(
  "the theme %j has the paper as its background only if it is built in and pale",
  (theme, drawn) => {
    const seen = [];
    renderBooklet([{ draw: (look) => seen.push(look.theme) && draw(look) }], { theme });
    expect(seen).toEqual([drawn]);
  },
);

test("pages are made as they are taken", () => {
  const told = [];
  const pages = renderBooklet(figures(13), { onProgress: (...counts) => told.push(counts) });
  pages.next();
  pages.next();
  expect(told).toEqual([[1, 3]]);
});

test("no figures, and a figure that draws no picture, are refused", () => {
  const codeOf = (given) => errorOf(() => renderBooklet(given)).code;
  expect([codeOf([]), codeOf([{ draw: () => "text" }])]).toEqual(["no-figures", "bad-picture"]);
});
