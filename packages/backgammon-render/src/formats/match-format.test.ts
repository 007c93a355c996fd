import { expect, test } from "vitest";
import { GNUBG_TEXT, gnubgSgf, XG_PLAY } from "../../test/analyzed";
import { MAT } from "../../test/matches";
import { xgFile } from "../../test/write-xg";
import { sampleRecords } from "../../test/xg-sample";
import { findMatchFormat } from "../index";

test.each([
  ["a .mat file", "mat", MAT],
  ["SGF", "sgf", gnubgSgf()],
  ["a text export", "text", GNUBG_TEXT],
  ["an .xg file", "xg", xgFile(sampleRecords())],
  ["a pasted position", undefined, XG_PLAY],
  ["bytes that are no text", undefined, new Uint8Array([1, 0, 0, 0, 2])],
])("the format of %s is %s", (_, format, file) => {
  expect(findMatchFormat(file)).toBe(format);
});
