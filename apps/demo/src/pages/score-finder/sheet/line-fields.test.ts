import { checkResult, checkSheet, parseResults, queryOfLine } from "@games/score-finder";
import { expect, test } from "vitest";
import { PAGE } from "../fields";
import { queryOf } from "../result/query";
import { fieldsOf } from "./line-fields";

const YORK = "100y,100y Hits,80y,80y Hits,60y,60y Hits,Hits,Score";

test.each([
  ["24 golds allow at most 564", "portsmouth", "Score,Hits,Golds", "571,60,24"],
  ["the golds are not the tens", "portsmouth", "Score,10+X,Golds", "561,29,31"],
  ["66 odd numbers cannot make 365", "york", YORK, "365,66,300,45,180,24,135,845"],
  ["a part round's 66 cannot either", "york", YORK, "365,66,0,0,0,0,66,365"],
  ["3 inner tens allow at most 608.4", "issf-air-rifle-60", "Score,IZ", "628.4,3"],
  ["ten 8s drop 20 points", "wa18", "Score,9,8,7", "590,0,10,0"],
])("a line is still impossible in its own fields, where %s", (_, round, headings, cells) => {
  const [line] = checkSheet(parseResults(`Name,${headings}\nAsh,${cells}`).lines, { round });
  const { value } = queryOf({ ...PAGE.defaults, ...fieldsOf(queryOfLine(line)) });
  expect(checkResult(value).verdict).toBe("impossible");
});
