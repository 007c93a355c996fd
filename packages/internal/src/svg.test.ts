import { expect, test } from "vitest";
import { contentId, formatNumber, svgDocument, tag, textTag } from "./svg";

test("numbers have at most three decimals, and no negative zero", () => {
  expect([1 / 3, 0.1 + 0.2, -0.0001, 12].map(formatNumber)).toEqual(["0.333", "0.3", "0", "12"]);
  expect(() => formatNumber(Number.NaN)).toThrow(RangeError);
});

test("a user's text stays text", () => {
  expect(textTag("<script>\x1b&Åsa 山田", { id: '"x', fill: undefined })).toBe(
    '<text id="&quot;x">&lt;script&gt;&amp;Åsa 山田</text>',
  );
});

test("a picture states its size, title and description", () => {
  const picture = { width: 20, height: 10, title: "A & B", description: "One dot" };
  const svg = svgDocument(picture, tag("circle", { r: 1 }));
  expect(svg).toContain('width="20" height="10" viewBox="0 0 20 10"');
  expect(svg).toContain('<title>A &amp; B</title><desc>One dot</desc><circle r="1"/></svg>');
});

test("an id is the FNV-1a hash of what it names", () => {
  expect(contentId("foobar")).toBe(`g${(0xbf9cf968).toString(36)}`);
});
