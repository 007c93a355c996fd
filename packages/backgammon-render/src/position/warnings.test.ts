import { expect, test } from "vitest";
import { positionWarnings } from "../index";

// The fields are the cube's power and owner, the turn, dice, both scores, Crawford and the length.
test.each([
  ["0:0:1:31:0:0:0:0", []],
  ["1:0:1:31:0:0:0:0", []],
  ["1:1:1:D:2:1:0:7", []],
  ["0:0:1:31:6:2:1:7", []],
  ["0:0:1:31:0:0:1:1", []],
  ["0:0:1:31:0:0:1:7", ["not-crawford"]],
  ["0:0:1:31:6:6:1:7", ["not-crawford"]],
  ["1:1:1:31:6:2:1:7", ["crawford-cube"]],
  ["0:0:1:D:6:2:1:7", ["crawford-cube"]],
  ["0:1:1:31:0:0:0:0", ["unturned-cube-owned"]],
  ["1:0:1:31:0:0:0:7", ["turned-cube-centered"]],
  ["1:-1:1:D:0:0:0:7", ["not-owner"]],
  ["0:0:1:31:5:0:0:5", ["match-over"]],
])("the state %s warns of %j", (fields, codes) => {
  const warnings = positionWarnings(`XGID=-b----E-C---eE---c-e----B-:${fields}:10`);
  expect(warnings.map(({ code }) => code)).toEqual(codes);
});
