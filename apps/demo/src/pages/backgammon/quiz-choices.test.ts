import { makeCards } from "@games/backgammon-render";
import { expect, test } from "vitest";
import { choicesOf } from "./quiz-choices";

// The fields are the cube's power and owner, the turn, and the dice or D for an offered double.
test.each([
  ["0:0:1:00", [0.4, 0.3], "No double"],
  ["0:0:1:00", [0.6, 0.8], "Double, take"],
  ["1:1:1:00", [0.9, 1.3], "Double, pass"],
  ["1:1:1:00", [1.2, 1.9], "Too good to double"],
  ["0:0:1:D", [0.6, 0.8], "Take"],
  ["0:0:1:D", [0.9, 1.3], "Pass"],
])("with %s and equities of %j, the one right choice is %s", (state, equities, right) => {
  const [noDouble, doubleTake] = equities;
  const [card] = makeCards([
    {
      position: `XGID=-b----E-C---eE---c-e----B-:${state}:0:0:0:0:10`,
      analysis: { cube: { noDouble, doubleTake, doublePass: 1 } },
    },
  ]);
  expect(choicesOf(card).filter(({ isRight }) => isRight)).toEqual([
    { text: right, isRight: true },
  ]);
});
