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
