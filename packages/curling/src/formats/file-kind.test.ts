import { expect, test } from "vitest";
import { kindOfFile, parseLineScores, parseShotLog } from "../index";

const UPDATE = '{"cmd":"update","state":{"stones":{"team0":[],"team1":[]}}}';
const VERSION_3 = `{"tag":"gam","log":{"cmd":"dc"}}\n{"tag":"gam","log":${UPDATE}}`;
const VERSION_4 =
  '{"from":"client","message":{"match_id":"m"}}\n{"from":"server","message":{"stone_coordinate":{}}}';

test.each([
  ["Title\nend,shot,x,y,team\n1,1,0,0,R", undefined, "shot-log"],
  ["nr,x,y,team\n1,0,0,R", { nr: "shot" }, "shot-log"],
  [VERSION_3, undefined, "shot-log"],
  [VERSION_4, undefined, "shot-log"],
  ["end,Elm,Oak\n1,2,0", { nr: "shot" }, "line-scores"],
  ['{"ends":[[1,0]]}', undefined, "line-scores"],
  ["x_m,y_m,team\n0,0,R", undefined, "stones"],
  [UPDATE, undefined, "stones"],
  ["Dear Elm,\nthank you for the game.", undefined, null],
])("%j with the columns %j is %s", (text, columns, kind) => {
  expect(kindOfFile(text, { columns })).toBe(kind);
});

test("the states of a log are not taken for games, nor one state for a log", () => {
  for (const log of [VERSION_3, VERSION_4])
    expect(() => parseLineScores(log)).toThrow("this is a shot log");
  expect(() => parseShotLog('{"cmd":"dc","version":{"major":1,"minor":0}}')).toThrow("one message");
});
