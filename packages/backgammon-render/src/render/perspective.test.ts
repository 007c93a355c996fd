// Reads each picture as a player would, by its numbers and colours, in every perspective.
import { expect, test } from "vitest";
import { arrowsOf, shapesOf } from "../../test/read-svg";
import { clickAreas, renderPosition, renderText, themes } from "../index";

const { modern } = themes;
const NAMES = { top: "Ann", bottom: "Bo" };
const POSITION = {
  checkers: { bottom: { 25: 1, 13: 2, 6: 3, 1: 4 }, top: { 25: 2, 20: 1, 8: 5, 2: 4 } },
  dice: [5, 3],
  cube: { value: 8, owner: "top" },
  score: { top: 4, bottom: 2 },
  matchLength: 7,
};
const PIPS = { bottom: 73, top: 118 };
const OFF = { bottom: 5, top: 3 };
const PLAYERS = ["top", "bottom"];

const VIEWS = PLAYERS.flatMap((turn) =>
  PLAYERS.flatMap((near) =>
    ["left", "right"].flatMap((home) =>
      ["mover", ...PLAYERS].flatMap((numbers) =>
        PLAYERS.flatMap((light) =>
          [NAMES, { top: "Bo", bottom: "Ann" }].map((names) => [
            turn,
            { near, home, numbers, light, names },
          ]),
        ),
      ),
    ),
  ),
);

test.each(VIEWS)("%s on roll, seen as %j", (turn, view) => {
  const position = { ...POSITION, turn };
  const svg = renderPosition(position, { ...view, play: "bar/22" });
  const shapes = shapesOf(svg);
  const [width, height] = /viewBox="0 0 (\d+) (\d+)"/.exec(svg).slice(1).map(Number);
  const labels = shapes.filter((shape) => shape.transform);
  const barX = labels.reduce((sum, { x }) => sum + x, 0) / 24;
  const sideAt = (y) => (y > height / 2 === (view.near === "top") ? "top" : "bottom");
  const halfAt = (x) => (x > barX ? "right" : "left");
  const numbered = view.numbers === "mover" ? turn : view.numbers;
  const pointAt = (x, y, player) => {
    if (x === barX) return 25;
    const { text } = labels.find((label) => label.x === x && sideAt(label.y) === sideAt(y));
    return player === numbered ? Number(text) : 25 - text;
  };
  const lineOf = (player) =>
    shapes.filter(
      (shape) =>
        shape["font-size"] === 20 && !shape.transform && sideAt(shape.y ?? shape.cy) === player,
    );

  const ace = labels.find(({ text }) => text === "1");
  expect([sideAt(ace.y), halfAt(ace.x)]).toEqual([numbered, view.home]);

  for (const player of PLAYERS) {
    const own = shapes.filter(
      ({ fill }) => fill === (player === view.light ? modern.light : modern.dark),
    );
    const checkers = {};
    for (const { cx, cy } of own.filter(({ r }) => r === 23)) {
      const point = pointAt(cx, cy, player);
      checkers[point] = (checkers[point] ?? 0) + 1;
      if (point === 25) expect(sideAt(cy)).not.toBe(player);
    }
    expect(checkers).toEqual(POSITION.checkers[player]);
    const slabs = own
      .filter((shape) => shape.height === 12)
      .map(({ x, y }) => [sideAt(y), halfAt(x)]);
    expect(slabs).toEqual(Array(OFF[player]).fill([player, view.home]));

    const name = view.names[player] + (player === turn ? " to play 5-3" : "");
    const figures = [`Pips ${PIPS[player]}`, `Score ${POSITION.score[player]}`, name];
    expect(lineOf(player).map(({ text }) => text)).toEqual(expect.arrayContaining(figures));
    expect(own).toContain(lineOf(player).find(({ r }) => r));
  }

  const cube = shapes.find((shape) => shape.text === "8" && !shape.transform);
  expect([sideAt(cube.y), halfAt(cube.x) === view.home]).toEqual(["top", false]);
  const dice = shapes.filter(({ rx }) => rx === 8).map(({ x, fill }) => [halfAt(x), fill]);
  const die = [
    turn === view.near ? "right" : "left",
    turn === view.light ? modern.light : modern.dark,
  ];
  expect(dice).toEqual([die, die]);

  const areas = clickAreas(position, view);
  const areaAt = ({ x, y }) =>
    areas.filter((area) => {
      const [across, down] = [x / width - area.x, y / height - area.y];
      return across >= 0 && across < area.width && down >= 0 && down < area.height;
    });
  const [arrow] = arrowsOf(svg);
  expect(areaAt(arrow.from)).toMatchObject([{ type: "bar", player: turn }]);
  expect(areaAt(arrow.to)).toMatchObject([{ type: "point", point: { [turn]: 22 } }]);
  expect(areaAt(cube)).toMatchObject([{ type: "cube" }]);
  const landing = shapes.find((shape) => shape["stroke-dasharray"]);
  expect(pointAt(landing.cx, landing.cy, turn)).toBe(22);
});

test.each(VIEWS.filter(([, { names }]) => names === NAMES))(
  "%s on roll, as text seen as %j",
  (turn, view) => {
    const lines = renderText({ ...POSITION, turn }, view).split("\n");
    const numbered = view.numbers === "mover" ? turn : view.numbers;
    const rows = [lines.slice(1, 7), lines.slice(8, 14).reverse()];
    for (const player of PLAYERS) {
      const symbol = player === view.light ? "O" : "X";
      const checkers = {
        25: lines.filter((line) => line.slice(19, 24) === `| ${symbol} |`).length,
      };
      for (const [edge, ...levels] of rows) {
        for (const { 0: number, index } of edge.matchAll(/\d+/g)) {
          const count = levels.filter(
            (level) => level[index + number.length - 1] === symbol,
          ).length;
          if (count) checkers[player === numbered ? number : 25 - number] = count;
        }
      }
      expect(checkers).toEqual(POSITION.checkers[player]);
      expect(lines[player === view.near ? 14 : 0]).toMatch(
        new RegExp(`^${symbol}: ${NAMES[player]}.* pips ${PIPS[player]}`),
      );
    }
    expect(lines[numbered === view.near ? 13 : 1]).toMatch(
      view.home === "right" ? /-2--1-\+$/ : /^\+-1--2-/,
    );
  },
);

test("by default bottom sits near with the light checkers, home right, in the mover's numbers", () => {
  const position = { ...POSITION, turn: "top" };
  const view = { near: "bottom", home: "right", numbers: "top", light: "bottom" };
  expect(renderPosition(position)).toBe(renderPosition(position, view));
});

test("the points' colours go on alternating across the bar", () => {
  const points = shapesOf(renderPosition(POSITION)).filter(({ name }) => name === "polygon");
  const corner = ({ points: corners }) => corners.split(/[ ,]/).map(Number);
  const nearRow = points
    .filter((point) => corner(point)[1] > 350)
    .sort((a, b) => corner(a)[0] - corner(b)[0]);
  expect(nearRow.map(({ fill }) => fill)).toEqual(
    Array(6).fill([modern.evenPoint, modern.oddPoint]).flat(),
  );
});
