// Writes eXtreme Gammon's files, so that tests and benchmarks need no one's match. The offsets are
// those of the format's description, and are not shared with the reader.
import { crc32, deflateSync } from "node:zlib";
import { legalPlays } from "../src/index";
import { stepsToDraw } from "../src/position/plays";

const SIGNS = { top: 1, bottom: -1 };
const WRITERS = {
  b: "writeInt8",
  h: "writeInt16LE",
  i: "writeInt32LE",
  f: "writeFloatLE",
  d: "writeDoubleLE",
};
const SIZES = { b: 1, h: 2, i: 4, f: 4, d: 8 };

/** A key is a type's letter and an offset, as `i92`. A value may be a list. */
function record(size, fields) {
  const bytes = Buffer.alloc(size);
  for (const [key, value] of Object.entries(fields)) {
    const [type, at] = [key[0], Number(key.slice(1))];
    if (type === "u") bytes.write(value, at, "utf16le");
    else if (type === "s") bytes[at] = bytes.write(value, at + 1, "latin1");
    else
      for (const [index, item] of [value].flat().entries())
        bytes[WRITERS[type]](Number(item), at + index * SIZES[type]);
  }
  return bytes;
}

function boardOf({ checkers }, viewer) {
  const other = checkers[viewer === "top" ? "bottom" : "top"];
  return Array.from({ length: 26 }, (_, at) => checkers[viewer][at] ?? -(other[25 - at] ?? 0));
}

function stepsOf(position, play) {
  const steps = stepsToDraw(position, play).flatMap(({ from, to }) => [from - 1, to - 1]);
  return [...steps, -1, 3, 9, 2, 7, 7, 7, 7].slice(0, 8);
}

const cubeOf = ({ cube }) => Math.log2(cube.value) * (SIGNS[cube.owner] ?? 0);

export const matchRecord = (fields = {}) =>
  record(2560, {
    b8: 0,
    i92: 7,
    b100: 1,
    d128: 45589.5,
    i552: 30,
    i576: [-1, -1],
    i612: 10,
    u880: "Åsa",
    u1138: "山田",
    ...fields,
  });

export const gameRecord = (score = { top: 0, bottom: 0 }, fields = {}) =>
  record(2560, { b8: 1, i12: [score.top, score.bottom], i56: [-1, -1], ...fields });

export const cubeRecord = (position, fields = {}) =>
  record(2560, {
    b8: 2,
    i12: [SIGNS[position.turn], 0, -1, -1],
    i32: cubeOf(position),
    b36: boardOf(position, "top"),
    d200: -1000,
    d216: -1000,
    i292: -1,
    ...fields,
  });

/** `played` and each candidate are `{ play, position }`, and a candidate has an `equity`. */
export function moveRecord(position, played, candidates, fields = {}) {
  const { turn } = position;
  const listed = candidates.map(({ play, position: after, equity }, k) => ({
    [`b${192 + 26 * k}`]: boardOf(after, turn),
    [`b${1024 + 8 * k}`]: stepsOf(position, play),
    [`h${1280 + 4 * k}`]: k === 0 ? 1001 : 2,
    [`f${1408 + 28 * k}`]: [0.01, 0.12, 0.45, 0.55, 0.17, 0.02, equity],
  }));
  return record(2560, {
    b8: 3,
    b9: boardOf(position, "top"),
    ...(played && {
      b35: boardOf(played.position, turn),
      i68: stepsOf(position, played.play),
      b2308: 1,
    }),
    i64: SIGNS[turn],
    i100: [...position.dice, cubeOf(position)],
    i120: candidates.length,
    ...Object.assign({}, ...listed),
    d2312: -1000,
    i2524: -1,
    ...fields,
  });
}

export const endRecord = (winner, points) => record(2560, { b8: 4, i24: [SIGNS[winner], points] });

/** `size` states another size for the records than they have. */
export function xgFile(records, { comments = [], size = undefined, isPacked = true } = {}) {
  const members = {
    "temp.xg": Buffer.concat(records),
    "temp.xgc": Buffer.from(comments.map((text) => `${text}\r\n`).join(""), "latin1"),
  };
  const stored = Object.values(members).map((bytes) => (isPacked ? deflateSync(bytes) : bytes));
  const entries = Object.entries(members).map(([name, bytes], index) =>
    record(532, {
      s0: name,
      i512: [
        index === 0 && size ? size : bytes.length,
        stored[index].length,
        index * stored[0].length,
        crc32(bytes) | 0,
      ],
      b528: !isPacked,
    }),
  );
  const [data, directory] = [Buffer.concat(stored), deflateSync(Buffer.concat(entries))];
  const trailer = record(36, {
    i0: [crc32(Buffer.concat([data, directory])) | 0, 2, 1, directory.length, data.length],
    b20: 1,
  });
  return Buffer.concat([Buffer.from("RGMH\x01"), Buffer.alloc(8227), data, directory, trailer]);
}

/** The records of a match without cube actions, each roll with some plays at random equities. */
export function analyzedRecords(match, random, mostPlays = 10) {
  const rollRecords = ({ position, play }) => {
    const plays = legalPlays(position).map((each) => ({ ...each, equity: -random.next() }));
    const played = plays.find((each) => each.play === play) ?? { play, position };
    const cube = { f124: [0, 0, 0.5, 0.5, 0, 0, 0, random.next(), random.next(), 1], d200: 0 };
    return [
      cubeRecord(position, cube),
      moveRecord(position, played, plays.slice(0, mostPlays), { d2312: -random.next() }),
    ];
  };
  const games = match.games.flatMap(({ score, actions, winner, points }) => [
    gameRecord(score),
    ...actions.filter(({ type }) => type === "move").flatMap(rollRecords),
    endRecord(winner, points),
  ]);
  return [matchRecord({ i92: match.length }), ...games];
}
