import { sweepJunk } from "@games/internal/testing";
import MarkdownIt from "markdown-it";
import rehypeStringify from "rehype-stringify";
import { remark } from "remark";
import remarkRehype from "remark-rehype";
import { describe, expect, test } from "vitest";
import { XG_CUBE, XG_PLAY } from "../../test/analyzed";
import { OPENING } from "../../test/positions";
import { parseAnalysis, renderPlays, renderPosition } from "../index";
import * as plugins from "../markdown";

const { markdownItBackgammon, remarkBackgammon } = plugins;

const ENGINES = {
  "markdown-it": (text, defaults) =>
    new MarkdownIt().use(markdownItBackgammon, defaults).render(text),
  remark: (text, defaults) =>
    String(
      remark()
        .use(remarkBackgammon, defaults)
        .use(remarkRehype)
        .use(rehypeStringify)
        .processSync(text),
    ),
};

const fenced = (info, content) => `~~~backgammon ${info}\n${content}\n~~~\n`;

/** The first picture of a page, in one spelling, since each engine closes tags and escapes its own way. */
function pictureIn(html) {
  return /<svg .*<\/svg>/s
    .exec(html)[0]
    .replace(/ style="[^"]*"/, "")
    .replace(/><\/(rect|circle|path|polygon|line|g)>/g, (end, name, at, svg) =>
      svg.startsWith(`<${name}`, svg.lastIndexOf("<", at)) && svg[at - 1] !== "/" ? "/>" : end,
    );
}

describe.each(Object.entries(ENGINES))("%s", (_, render) => {
  const { position, analysis, names } = parseAnalysis(XG_PLAY);

  test("a block with an ID becomes the library's picture, in a figure that fits a phone", () => {
    const html = render(`Before\n\n${fenced("", OPENING)}\nAfter`);
    expect(html).toMatch(
      /^<p>Before<\/p>\n<figure class="backgammon"><svg style="max-width:100%.*<\/svg><\/figure>\n<p>After/,
    );
    expect(pictureIn(html)).toBe(renderPosition(OPENING));
  });

  test("a block's options stand over the plugin's", () => {
    const info = `theme=walnut play="8/5 6/5" after hide=pips,cube width=300px top-name='Åsa Ek'`;
    const html = render(fenced(info, OPENING), {
      theme: "dark",
      home: "left",
      names: { bottom: "Bo" },
    });
    expect(pictureIn(html)).toBe(
      renderPosition(OPENING, {
        theme: "walnut",
        home: "left",
        play: "8/5 6/5",
        after: true,
        hide: ["pips", "cube"],
        width: 300,
        names: { top: "Åsa Ek", bottom: "Bo" },
      }),
    );
  });

  test("a pasted analysis brings its table, names and comment", () => {
    const html = render(fenced("play=best", XG_PLAY) + fenced("", XG_CUBE));
    for (const text of [
      ">Ann Lee<",
      ">24/23 13/10<",
      ">Make the five point.<",
      "Arrows show 8/5 6/5",
      ">+0.800<",
    ])
      expect(html).toContain(text);
  });

  test("the best play is not called the one that was made, as a play that is named is", () => {
    const isMarked = (info) => render(fenced(info, XG_PLAY)).includes("(played)");
    expect(["play=best", 'play="8/5 6/5"'].map(isMarked)).toEqual([false, true]);
  });

  test("show=board gives nothing away, and show=plays draws the plays side by side", () => {
    expect(pictureIn(render(fenced("show=board", XG_PLAY)))).toBe(
      renderPosition(position, { names }),
    );
    expect(pictureIn(render(fenced('show=plays comment=""', XG_PLAY)))).toBe(
      renderPlays(position, { names, analysis }),
    );
  });

  test("a block is found in a quotation and in a list, and other code is left alone", () => {
    const nested = (mark) => fenced("", OPENING).trimEnd().replace(/^/gm, mark);
    const other = `~~~js\nlet a;\n~~~\n\n~~~backgammon-notes\n${OPENING}\n~~~\n\n    backgammon`;
    const html = render(`${nested("> ")}\n\n- item\n\n${nested("  ")}\n\n${other}`);
    expect([html.match(/<svg /g).length, html.match(/<pre>/g).length]).toEqual([2, 3]);
    expect(html).toContain('<code class="language-js">let a;');
  });

  test("an author's text stays text", () => {
    const html = render(fenced(`caption='</svg><script>a&&b</script> "c"'`, OPENING));
    expect(html).not.toContain("<script");
    expect(html).toMatch(/>(&lt;|&#x3C;)\/svg(>|&gt;).*a(&amp;|&#x26;){2}b/);
  });

  test.each([
    ["", "no position", /^line 3: in the backgammon block, .*ID/],
    ["theme=oak", OPENING, /^line 3: .*theme is "oak"/],
    ["colour=red", OPENING, /"colour" is no option; expected theme, width/],
    ["play=8/5 6/5", OPENING, /cannot read "6\/5"; expected options such as/],
    ['caption="open', OPENING, /cannot read "caption=/],
    ["away=maybe", OPENING, /away is "maybe"/],
    ["show=all", OPENING, /show is "all"/],
    ["play=best", OPENING, /play=best needs a pasted analysis/],
  ])("a block with %j and %j stops the build, and says where", (info, content, message) => {
    expect(() => render(`Title\n\n${fenced(info, content)}`)).toThrow(message);
  });
});

test("remark can also write the picture into Markdown", () => {
  const text = String(remark().use(remarkBackgammon).processSync(fenced("", OPENING)));
  expect(text).toMatch(/^<figure class="backgammon"><svg .*<\/svg><\/figure>\n$/);
});

test("braces cannot reach a template engine that runs after markdown-it", () => {
  expect(ENGINES["markdown-it"](fenced('caption="{{ 1 }}"', OPENING))).not.toContain("{");
});

test("junk in a plugin's arguments gives an InputError", async () => {
  const faults = await sweepJunk(plugins, {
    markdownItBackgammon: () => [{ renderer: { rules: { fence: () => "" } } }, { theme: "dark" }],
    remarkBackgammon: () => [{ theme: "dark" }],
  });
  expect(faults).toEqual([]);
});
