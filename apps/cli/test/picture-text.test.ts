import { textTag } from "@games/internal";
import { parseSvg } from "@games/internal/svg-tree";
import { expect, test } from "vitest";
import { visualRuns } from "../src/picture/bidi";
import { INITIAL_STYLE } from "../src/picture/style";
import { layOutText } from "../src/picture/text-layout";

/** The characters that are drawn, from the left. */
function fromTheLeft(markup) {
  const glyphs = layOutText(parseSvg(markup).root, INITIAL_STYLE).flatMap((run) => run.glyphs);
  const shown = glyphs.filter(({ glyph }) => glyph.path.commands.length > 0);
  return shown
    .sort((a, b) => a.x - b.x)
    .map(({ glyph }) => String.fromCodePoint(...glyph.codePoints));
}

const backwards = (text) => [...text].reverse().join("");

// The orders are those that Chromium shows. A bracket is named by its shape on the page.
test.each([
  ["דני בן-דוד", [backwards("דניבן-דוד")]],
  ["דני 12 רון", [backwards("רון"), "12", backwards("דני")]],
  ["דני (אלוף 2024)", ["(2024", backwards("אלוף"), ")", backwards("דני")]],
  ["Ann v דני בן-דוד, 7-point", ["Annv", backwards("דניבן-דוד"), ",7-point"]],
  ["מה לשחק?", [backwards("מהלשחק?")]],
])("%s is drawn in the order of the bidirectional algorithm", (text, parts) => {
  expect(fromTheLeft(textTag(text, {}))).toEqual([...parts.join("")]);
});

test("the order holds across spans of different weights", () => {
  const markup = '<text><tspan font-weight="bold">דני</tspan> בן</text>';
  expect(fromTheLeft(markup)).toEqual([...backwards("דניבן")]);
});

test("Arabic stays whole for joining, and its digits run from the left", () => {
  const runs = visualRuns(["عبد-الله (١٢)"]).map(({ text, isRightToLeft }) => [
    text,
    isRightToLeft,
  ]);
  expect(runs).toEqual([
    ["(", true],
    ["١٢", false],
    ["عبد-الله )", true],
  ]);
});

test("an accent that is typed apart is drawn as one letter with its base", () => {
  expect(fromTheLeft(textTag("Nguye\u0302\u0303n", {}))).toEqual([..."Nguy\u1ec5n"]);
});
