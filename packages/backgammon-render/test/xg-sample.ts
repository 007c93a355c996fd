// A short analysed match as the records of an .xg file. The figures are invented.
import { applyPlay, parsePosition } from "../src/index";
import { cubeRecord, endRecord, gameRecord, matchRecord, moveRecord } from "./write-xg";

export const RTF = String.raw`{\rtf1\ansi{\fonttbl{\f0\fcharset0 Arial;}}{\*\generator X;}\pard\f0 Tr\'e8s bien\par}`;

const playOf = (position, play, equity = 0) => ({
  play,
  position: applyPlay(position, play),
  equity,
});
const cube = (noDouble, take) => ({
  i92: 3,
  f124: [0.01, 0.1, 0.3, 0.7, 0.2, 0.02, 0.5, noDouble, take, 1],
});

export const FIRST = parsePosition("XGID=-b----E-C---eE---c-e----B-:0:0:-1:63:0:0:0:7:10");
const SECOND = { ...applyPlay(FIRST, "24/15"), dice: [4, 3] };
const THIRD = applyPlay(SECOND, "24/20 13/10*");

export const firstMove = (fields = {}) =>
  moveRecord(
    FIRST,
    playOf(FIRST, "24/15"),
    [
      playOf(FIRST, "24/18 13/10", 0.01),
      playOf(FIRST, "24/15", -0.02),
      playOf(FIRST, "13/4", 0.015),
    ],
    { d2312: -0.03, i2524: 0, ...fields },
  );

/** Top errs by 0.03. Bottom misses a double by 0.1. Top doubles wrongly by 0.25, and bottom drops by 0.9. */
export const sampleRecords = () => [
  matchRecord({ u622: "Club night", u1396: "The Crown" }),
  gameRecord(),
  cubeRecord(FIRST, { i16: -2 }),
  firstMove(),
  cubeRecord(SECOND, { ...cube(0.7, 0.8), d200: -0.1 }),
  moveRecord(
    SECOND,
    playOf(SECOND, "24/20 13/10*"),
    [playOf(SECOND, "24/20 13/10*", 0.3), playOf(SECOND, "24/21 13/9", 0)],
    { d2312: 0 },
  ),
  cubeRecord(THIRD, { ...cube(0.35, 0.1), i16: 1, i20: 0, d200: 0.25, d216: -0.9 }),
  endRecord("top", 1),
];
