import { testSeed } from "@games/internal/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { LONG_CITY, recordOf } from "../../../test/helpers";
import { renderReview, renderReviewedMove, reviewGame } from "../..";
import { framesFor, isIn } from "./framing";

const textsOf = (svg) => Array.from(svg.matchAll(/<text[^>]*>([^<]*)/g), ([, text]) => text);

// Ann twice passes up a city that she could complete for 14.
const record = recordOf([...LONG_CITY, "E 0 -4 2", "U 1 0 0", "E 1 -4 2"], {
  names: ["Ann", "Bo"],
});
const review = reviewGame(record, { playouts: 1 });
const missed = { ...review.moves[6], missedAt: [7, 9] };

test("close-ups are of one size, hold their moves with a margin, and stay small whatever is at stake", () => {
  const cell = fc.tuple(fc.integer({ min: -12, max: 12 }), fc.integer({ min: -12, max: 12 }));
  const cells = fc.array(cell, { maxLength: 40 });
  const subject = fc.record({ cell, gaps: cells, figures: cells, tiles: cells });
  fc.assert(
    fc.property(subject, subject, cells, (played, better, board) => {
      const frames = framesFor([played, better], board);
      const sizes = frames.map(({ west, east, south, north }) => [
        east - west + 1,
        north - south + 1,
      ]);
      expect(sizes[0]).toEqual(sizes[1]);
      expect(Math.max(...sizes[0])).toBeLessThan(10);
      for (const [
        at,
        {
          cell: [x, y],
        },
      ] of [played, better].entries()) {
        expect([isIn(frames[at], [x - 1, y - 1]), isIn(frames[at], [x + 1, y + 1])]).toEqual([
          true,
          true,
        ]);
      }
      const apart = Math.max(
        ...played.cell.map((value, axis) => Math.abs(value - better.cell[axis])),
      );
      if (apart <= 3) expect(frames[0]).toEqual(frames[1]);
    }),
    { seed: testSeed(0) },
  );
});

test("a move's picture traces the city at stake in its holder's colour, and names the other turns", () => {
  const svg = renderReviewedMove(record, missed);
  expect(
    missed.bestStakes.spots.flatMap(({ y, spot }) => (spot[0] === "C" ? y : [])).sort(),
  ).toEqual([0, 1, 2, 3, 4]);
  const traces = (picture) => picture.match(/fill="none" stroke="#c8372d"/g) ?? [];
  const none = { spots: [], gaps: [] };
  expect(traces(renderReviewedMove(record, { ...missed, stakes: none }))).toHaveLength(1);
  expect(traces(renderReviewedMove(record, { ...missed, stakes: none, bestStakes: none }))).toEqual(
    [],
  );
  expect(textsOf(svg).join(" ")).toContain("The same chance was missed at move 9.");
});

test("a gap at stake shows its count", () => {
  const stakes = { spots: [], gaps: [{ x: 1, y: -4, tiles: 37, that: "join" }] };
  expect(textsOf(renderReviewedMove(record, { ...missed, stakes })).join(" ")).toContain(
    "37 can join",
  );
});

test("the first page lists a finding once, and marks each of its turns", () => {
  const moves = review.moves.with(6, missed);
  const svg = renderReview({ ...review, moves, costliest: [7] });
  expect(textsOf(svg).filter((text) => /^Move \d+, /.test(text))).toEqual(["Move 7, Ann"]);
  // One stands in the list, and two on the chart.
  expect(svg.match(/<circle/g)).toHaveLength(3);
});
