// Writes games as other programs do, so that their readers can be given any game.
import { KINDS_BY_ID } from "../src/formats/jcloisterzone-tiles";

const HALVES = ["NL", "NR", "EL", "ER", "SL", "SR", "WL", "WR"];
const FEATURES = { C: "City", R: "Road", F: "Field", M: "Monastery", G: "Garden" };
const SETS = {
  base: ["basic", { "small-follower": 7 }],
  river: ["river/1", {}],
  "inns-cathedrals": ["inns-and-cathedrals", { "big-follower": 1, inn: true, cathedral: true }],
  "traders-builders": ["traders-and-builders", { builder: 1, pig: 1, traders: true }],
  abbot: [undefined, { abbot: 1, garden: 1 }],
};

function choiceMessage({ x, y, spot, figure = "small", recall }) {
  if (recall) return { type: "RETURN_MEEPLE", payload: { source: "ABBOT_RETURN" } };
  if (!spot) return { type: "PASS", payload: {} };
  const location = (spot[0] === "F" ? HALVES : "NESW")[spot[1]] ?? "I";
  const pointer = { position: [x, -y], feature: FEATURES[spot[0]], location };
  return { type: "DEPLOY_MEEPLE", payload: { pointer, meepleId: `0.${figure}.1` } };
}

function moveMessages(move) {
  const tileId = Object.keys(KINDS_BY_ID).find((id) => KINDS_BY_ID[id] === move.tile);
  const payload = { tileId, position: [move.x, -move.y], rotation: `R${move.rotation * 90}` };
  return [{ type: "PLACE_TILE", payload }, choiceMessage(move), { type: "COMMIT", payload: {} }];
}

/** A record as a JCloisterZone save, which leaves out discards. */
export function toCloisterSave({ players, sets, rules = {}, moves }) {
  const edition = sets.includes("abbot") ? 2 : 1;
  const tileSets = sets.flatMap((set) => SETS[set][0] ?? []);
  const farmers = rules.farmers ?? true;
  return {
    appVersion: "5.12.1",
    setup: {
      sets: Object.fromEntries(tileSets.map((name) => [`${name}:${edition}`, 1])),
      elements: Object.assign({ farmers }, ...sets.map((set) => SETS[set][1])),
      rules: rules.twoTileCity === 2 ? { "tiny-city-scoring": "2" } : {},
      start: [{ tile: sets.includes("river") ? "RI/s" : "BA/RCr", x: 0, y: 0, rotation: 0 }],
    },
    players: Array.from({ length: players }, (_, slot) => ({ name: `P${slot}`, slot })),
    replay: moves.filter((move) => move.tile).flatMap(moveMessages),
  };
}

/** A Board Game Arena log, with a packet for each `[type, args]`. */
export function toArenaLog(...notices) {
  const data = notices.map(([type, args], at) => ({ packet_id: at + 1, data: [{ type, args }] }));
  return { status: 1, data: { valid: 1, data } };
}

/** The same packets as the site's archive gives them. */
export function toArenaArchive({ data }, players) {
  return { status: 1, data: { logs: data.data, players } };
}

const digitsIn = (alphabet, number) => {
  const base = BigInt(alphabet.length);
  return (number >= base ? digitsIn(alphabet, number / base) : "") + alphabet[number % base];
};
const CAPITALS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const BASE_64 = `${CAPITALS}${CAPITALS.toLowerCase()}0123456789-_`;
const BASE_58 = `123456789${CAPITALS}${CAPITALS.toLowerCase()}`.replace(/[IOl]/g, "");

/**
 * A CarcassonneLab link. Each turn is in Board Game Arena's numbers: `{ type, x, y, ori, pos }`, or
 * `{ type }` alone for a discard.
 */
export function toLabLink(turns, names) {
  const tiles = turns.reduce((number, { type }) => number * 24n + BigInt(type - 1), 14n);
  const isPlaced = (turn) => "ori" in turn;
  const discards = turns.flatMap((turn, at) =>
    isPlaced(turn) ? [] : turns.slice(0, at).filter(isPlaced).length,
  );
  const moves = turns.filter(isPlaced).map(({ x, y, ori, pos = 0 }) => {
    const flags = ori - 1 + (x < 0 ? 16 : 0) + (y < 0 ? 32 : 0);
    return BASE_58[Math.abs(x)] + BASE_58[Math.abs(y)] + BASE_58[flags] + pos;
  });
  const route = [0, [0, ...discards].join("."), digitsIn(BASE_64, tiles), moves.join("")];
  const colors = ["red", "blue", "green", "yellow", "black"].slice(0, names.length);
  return `https://www.carcassonnelab.com/#/${route.join("/")}?players=${names.map(encodeURIComponent)}&colors=${colors}`;
}

/** A move of a record in Board Game Arena's numbers, without its meeple. */
export function toArenaTurn({ discard, tile = discard, x, y, rotation }) {
  const type = "TSNMPOGFIHEKJLDUVWXBACRQ".indexOf(tile) + 1;
  return discard
    ? { type }
    : { type, x, y: -y, ori: ((rotation + (tile === "U" ? 3 : 0)) % 4) + 1 };
}
