import { testSeed } from "@games/internal/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { errorOf, OPENING, OPENING_BOARD, rolled, rolledPositions } from "../../test/positions";
import { arrowsOf, shapesOf, tanglesOf } from "../../test/read-svg";
import {
  applyPlay,
  clickAreas,
  legalPlays,
  parsePosition,
  parts,
  renderPosition,
  renderText,
  themes,
} from "../index";

const BUSY = "XGID=aa--BBCB--A-bA---b-fb-a--A:1:-1:1:43:2:6:1:7:10";
const textsOf = (svg) =>
  shapesOf(svg).flatMap((shape) => (shape.transform ? [] : (shape.text ?? [])));
const checkersOf = (svg) => shapesOf(svg).filter(({ r }) => r === 23);
const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** The arrows as steps, by the places of the picture where they start and end. */
function drawnSteps(position, play) {
  const svg = renderPosition(position, { play });
  const placeAt = ({ x, y }) => {
    const area = clickAreas(position).find((box) => {
      const [across, down] = [x / 834 - box.x, y / 700 - box.y];
      return across >= 0 && across <= box.width && down >= 0 && down <= box.height;
    });
    return area.point?.[position.turn ?? "bottom"] ?? area.type;
  };
  return arrowsOf(svg)
    .map(({ from, to }) => `${placeAt(from)}/${placeAt(to)}`)
    .sort();
}

test("a picture is self-contained, described and small", () => {
  const svg = renderPosition(BUSY, { width: 417 });
  expect(svg).toMatch(/^<svg [^>]*width="417" height="350" viewBox=/);
  expect(svg).toContain("<title>Backgammon position: Bottom to play 4-3</title>");
  expect(svg).toContain("Top: dark checkers, 1 on the bar, 1 on 24, 2 on 13, 2 on 8, 6 on 6");
  expect(svg).not.toMatch(/ id=| class=|<style|<script|href|url\(|\.\d{4}/);
  expect(svg.length).toBeLessThan(8000);
});

test.each([
  ["counts", ["6", "3"]],
  ["trays", ["3"]],
  ["cube", ["2"]],
  ["pips", ["Pips 140", "Pips 98"]],
  ["names", ["Ann"]],
  ["score", ["Score 6", "Score 2"]],
  ["length", ["7-point match, Crawford"]],
  ["crawford", ["7-point match, Crawford"]],
  ["dice", ["To play 4-3"]],
  ["turn", ["To play 4-3"]],
])("hiding %s takes away %j", (part, gone) => {
  const names = { top: "Ann" };
  const left = textsOf(renderPosition(BUSY, { names, hide: [part] }));
  expect(textsOf(renderPosition(BUSY, { names })).filter((text) => !left.includes(text))).toEqual(
    gone,
  );
});

test("with every part hidden only the board is left, and a tall stack shows all its checkers", () => {
  const svg = renderPosition(BUSY, { hide: parts, names: { top: "Ann" } });
  expect(svg).not.toMatch(/<text|Ann|pips|Dice|Cube|bar/);
  expect(checkersOf(svg)).toHaveLength(14 + 11);
  expect(renderText(BUSY, { hide: parts })).not.toMatch(/\d/);
});

test.each([
  ["0:0:1:00:0:0:0:0:10", "64", [51, 350]],
  ["1:1:-1:00:0:0:0:0:10", "2", [51, 593]],
  ["9:-1:1:00:0:0:0:0:10", "512", [51, 107]],
  ["1:1:1:D:0:0:0:0:10", "4", [242, 350]],
  ["0:0:1:B:0:0:2:0:10", "4", [592, 350]],
])("the cube of %s shows %s at %j", (fields, face, [x, y]) => {
  const shapes = shapesOf(renderPosition(`${OPENING_BOARD}:${fields}`));
  const index = shapes.findIndex(({ rx }) => rx === 6);
  expect([shapes[index].x + 23, shapes[index].y + 23, shapes[index + 1].text]).toEqual([
    x,
    y,
    face,
  ]);
});

test.each([
  ["merged steps, a die each", rolled("64", { 24: 1 }, { 5: 2 }), "24/14", ["18/14", "24/18"]],
  ["an entry", rolled("31", { 25: 2 }), "bar/22 bar/24", ["bar/22", "bar/24"]],
  ["a bear-off", rolled("62", { 5: 1, 3: 7 }), "5/off 3/1", ["3/1", "5/tray"]],
  ["an illegal play as written", rolled("21", { 24: 1 }), "24/14", ["24/14"]],
  ["no play", rolled("65", { 25: 1 }, { 6: 2, 5: 2 }), "", []],
])("arrows show %s", (_, position, play, steps) => {
  expect(drawnSteps(position, play)).toEqual(steps);
});

test("an arrow runs from the top checker to the first free place, and a hit is ringed once", () => {
  const svg = renderPosition(rolled("44", { 8: 3, 4: 0 }, { 21: 1 }), { play: "8/4*(2)" });
  const [blot, ...stack] = checkersOf(svg).map(({ cx, cy }) => ({ x: cx, y: cy }));
  const arrows = arrowsOf(svg).sort((a, b) => b.from.y - a.from.y);
  expect(apart(arrows[0].from, stack[1]) + apart(arrows[1].from, stack[2])).toBeLessThan(0.5);
  expect(apart(arrows[0].to, blot)).toBeLessThan(4);
  expect(apart(arrows[1].to, { x: blot.x, y: blot.y - 46 })).toBeLessThan(4);
  expect(svg.match(/evenodd/g)).toHaveLength(1);
});

test("arrows between the same two places stay apart", () => {
  const [first, second] = arrowsOf(
    renderPosition(rolled("55", { 13: 1, 8: 7 }), {
      marks: Array(2).fill({ type: "arrow", from: 13, to: 8 }),
    }),
  );
  expect(apart(first.middle, second.middle)).toBeGreaterThan(12);
});

test("any legal play is drawn with arrows that start and end where its checkers do", () => {
  const balances = fc.property(rolledPositions, fc.nat(), (position, pick) => {
    const plays = legalPlays(position);
    fc.pre(plays.length > 0);
    const { play, position: after } = plays[pick % plays.length];
    const checkers = { ...position.checkers[position.turn] };
    for (const step of drawnSteps(position, play)) {
      const [from, to] = step.replace("bar", "25").split("/");
      checkers[from] = (checkers[from] ?? 0) - 1;
      if (to !== "tray") checkers[to] = (checkers[to] ?? 0) + 1;
    }
    expect(Object.fromEntries(Object.entries(checkers).filter(([, count]) => count))).toEqual(
      after.checkers[position.turn],
    );
  });
  fc.assert(balances, { seed: testSeed(6), numRuns: 150 });
});

test("a built-in theme, which is remembered, draws the same as its colours given afresh", () => {
  const player = fc.constantFrom("top", "bottom");
  const options = fc.record({
    theme: fc.constantFrom("modern", "print"),
    near: player,
    light: player,
    home: fc.constantFrom("left", "right"),
    hide: fc.subarray([...parts], { maxLength: 2 }),
    caption: fc.constantFrom("", "A caption"),
  });
  const agrees = fc.property(rolledPositions, options, (position, view) => {
    expect(renderPosition(position, view)).toBe(
      renderPosition(position, { ...view, theme: themes[view.theme] }),
    );
  });
  fc.assert(agrees, { seed: testSeed(7), numRuns: 1000 });
});

test("a user's theme replaces only the colours that it names", () => {
  expect(renderPosition(OPENING, { theme: { frame: "navy" } })).toBe(
    renderPosition(OPENING).replace(themes.modern.frame, "navy"),
  );
});

test("marks are in the mover's numbers unless they name a player", () => {
  const marks = [
    { type: "point", point: 5, color: "teal" },
    { type: "label", point: 20, player: "top", text: "A" },
  ];
  const shapes = shapesOf(renderPosition(OPENING, { marks }));
  const five = shapes.find(({ text }) => text === "5");
  expect(shapes.find(({ fill }) => fill === "teal").x + 25).toBe(five.x);
  expect(shapes.find(({ text }) => text === "A")).toMatchObject({ x: five.x, y: 604 });
});

test("a user's text stays text, and a long name is cut short", () => {
  const text = '<script>&"\u001b[2J Åsa 山田';
  const options = { names: { top: "W".repeat(99), bottom: text }, caption: text };
  const svg = renderPosition(OPENING, { ...options, marks: [{ type: "label", point: 5, text }] });
  expect(svg).not.toContain("<script");
  expect(svg + renderText(OPENING, options)).not.toContain("\u001b");
  expect(textsOf(svg)).toEqual(
    expect.arrayContaining(['<script>&"[2J Åsa 山田', expect.stringMatching(/^W+…$/)]),
  );
});

test.each([
  [{ theme: "neon" }, "theme"],
  [{ theme: "constructor" }, "theme"],
  [{ theme: null }, "theme"],
  [{ theme: { frame: 'red"/><script>' } }, "theme.frame"],
  [{ width: Number.NaN }, "width"],
  [{ near: "white" }, "near"],
  [{ hide: ["pip"] }, "hide"],
  [{ names: { top: 1 } }, "names.top"],
  [{ flip: true }, "flip"],
  [{ play: "9/5" }, "play"],
  [{ play: "24/19" }, "play"],
  [{ marks: [{ type: "point", point: 26 }] }, "marks[0].point"],
  [{ marks: [{ type: "arrow", from: 8, to: 5, color: "url(x)" }] }, "marks[0].color"],
])("%j is refused", (options, field) => {
  expect(errorOf(() => renderPosition(OPENING, options)).field).toBe(field);
});

test("the text board", () => {
  expect(
    renderText(BUSY, { play: "b/22 13/9", names: { top: "Ann" } }),
  ).toBe(`X: Ann  score 6  pips 140
+13-14-15-16-17-18------19-20-21-22-23-24-+
| O           X    |   | X  X     X       |
|             X    |   | X  X             |
|                  |   | X                |
|                  |   | X                |
|                  | O | 6                |
|                  |BAR|                  |
|                  | X |                  |
|                  |   |                  |
|                  |   | O                |
| X              O |   | O  O  O          |
| X     O        O |   | O  O  O        X |
+12-11-10--9--8--7-------6--5--4--3--2--1-+
O: Bottom to play 4-3  score 2  pips 98  3 off
Cube 2, owned by Ann. 7-point match, Crawford
Play: bar/22* 13/9`);
});

test("the element's module does nothing where there is no DOM", async () => {
  expect(Object.keys(await import("../element"))).toEqual([]);
});

test.each([
  ["33", "13/10(4)", 5],
  ["44", "13/9(2)", 3],
  ["22", "13/11(4)", 4],
  ["66", "13/7(3)", 3],
  ["55", "13/3(2)", 5],
])(
  "the arrows of %s: %s from a stack of %i neither cross nor cover a head",
  (dice, play, count) => {
    for (const near of ["top", "bottom"]) {
      for (const home of ["left", "right"]) {
        const svg = renderPosition(rolled(dice, { 13: count }), { play, near, home });
        expect(tanglesOf(svg)).toEqual({ shafts: false, heads: false });
      }
    }
  },
);

test("a long caption is wrapped whole, in any script", () => {
  for (const caption of [
    "Black has rolled a poor number, and must choose. ".repeat(3).trim(),
    "山".repeat(60),
  ]) {
    const lines = shapesOf(renderPosition(OPENING, { caption })).filter(
      ({ text, y }) => text && y > 700,
    );
    expect(lines.map((line) => line["font-size"])).toEqual(
      [24, 24].concat(lines.length > 2 ? 24 : []),
    );
    expect(lines.map(({ text }) => text).join(caption.includes(" ") ? " " : "")).toBe(caption);
  }
});

test("a long name is whole in a 13-point Crawford game", () => {
  const svg = renderPosition(`${OPENING_BOARD}:0:0:-1:31:10:12:1:13:10`, {
    names: { top: "Maximilian Wommers" },
  });
  expect(textsOf(svg)).toEqual(
    expect.arrayContaining(["Maximilian Wommers to play 3-1", "13 pt, Crawford"]),
  );
});

test("at 200 pixels no label is under 7 pixels, and none is lost", () => {
  const svg = renderPosition(BUSY, { width: 200 });
  const sizes = shapesOf(svg).flatMap((shape) => (shape.text ? shape["font-size"] : []));
  expect((Math.min(...sizes) * 200) / 834).toBeGreaterThan(7);
  expect(textsOf(svg).sort()).toEqual(textsOf(renderPosition(BUSY)).sort());
});

test.each(["top", "bottom"])(
  "with %s on roll, the mover can sit near with the light checkers",
  (turn) => {
    const position = { ...parsePosition(BUSY), turn };
    for (const render of [renderPosition, renderText]) {
      expect(render(position, { near: "mover", light: "mover" })).toBe(
        render(position, { near: turn, light: turn }),
      );
    }
  },
);

test("a match's score can be given as away, and an unturned cube as 1", () => {
  expect(textsOf(renderPosition(BUSY, { away: true }))).toEqual(
    expect.arrayContaining(["1-away", "5-away"]),
  );
  expect(renderText(BUSY, { away: true })).toMatch(/Top {2}1-away/);
  expect(renderPosition(OPENING, { away: true })).toBe(renderPosition(OPENING));
  expect(textsOf(renderPosition(OPENING, { unturnedCube: 1 }))[0]).toBe("1");
});

test("the position after a play is seen as the player who moved saw it", () => {
  const play = "bar/22* 13/9";
  expect(renderPosition(BUSY, { play, after: true, near: "mover" })).toBe(
    renderPosition(applyPlay(BUSY, play), { numbers: "bottom" }),
  );
});
