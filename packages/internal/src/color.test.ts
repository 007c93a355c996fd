import { expect, test } from "vitest";
import { checkColor, colorOnPaper } from "./color";

// The values are those of CSS Color 4.
test.each([
  ["rgb(0, 0, 128)", "#000080"],
  ["rgb(0 0 128)", "#000080"],
  ["RGB(100%, 0%, 0%)", "#ff0000"],
  ["rgba(0, 0, 128, 0.2)", "#00008033"],
  ["rgb(0 0 128 / 20%)", "#00008033"],
  ["hsl(240, 100%, 50%)", "#0000ff"],
  ["hsl(120deg 100% 25%)", "#008000"],
  ["#c8372d80", "#c8372d80"],
  ["#f008", "#ff000088"],
  ["#fff", "#fff"],
])("%s is drawn as %s", (color, drawn) => {
  expect(checkColor(color, "ink")).toBe(drawn);
});

test("a translucent colour keeps every one of its 256 alphas", () => {
  for (let alpha = 0; alpha < 255; alpha++) {
    const color = `#c8372d${alpha.toString(16).padStart(2, "0")}`;
    expect(checkColor(color, "ink")).toBe(color);
  }
});

test.each([
  ["Navy", "#000080"],
  ["rebeccapurple", "#663399"],
  ["transparent", "#00000000"],
  ["None", "none"],
  ["currentColor", "#000000"],
  ["Canvas", "#ffffff"],
  ["unset", "inherit"],
])("the name %s is kept in an SVG, and is %s on paper", (name, onPaper) => {
  expect([checkColor(name, "ink"), colorOnPaper(name)]).toEqual([name, onPaper]);
});

test.each(["bleu", "constructor", "", "#ff", "rgb(1, 2)", "url(#a)", 'red" x="', 3, null])(
  "%j is refused as no colour",
  (color) => {
    expect(() => checkColor(color, "ink")).toThrow(/^ink is .*; expected a colour/);
  },
);
