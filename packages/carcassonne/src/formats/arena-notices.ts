// What wraps a Board Game Arena log: the `g_gamelogs` of a replay page or the archive's answer, the
// `data` of either, or nothing.
import { checkArray, checkInteger, checkObject, cleanText, InputError } from "@games/internal";
import { type Loose, numberIn } from "./imported";

/** An object of the log, and where it stands there. */
export interface Entry {
  readonly args: Loose;
  readonly field: string;
}

/** One thing that the site told the players. */
export interface Notice extends Entry {
  readonly type: unknown;
}

const LONGEST_QUOTE = 200;

const quote = (text: string) => cleanText(text.slice(0, LONGEST_QUOTE));

export const isObject = (value: unknown): value is Loose =>
  typeof value === "object" && value !== null;

function refuseFailure({ status, error, data }: Loose): void {
  if (numberIn(status) !== 0) return;
  const words = error ?? (data as Loose | null | undefined)?.error;
  const said = typeof words === "string" ? ` ("${quote(words)}")` : "";
  const reason = `this is Board Game Arena's refusal to give a log${said}; open the game's replay on the site, and save its log again`;
  throw new InputError("no-log", reason, { field: "status" });
}

/** A notice with a list of `args` stands for one with each. */
function readNotice(notice: Loose, place: string): Notice[] {
  const { type, args } = checkObject(notice, place);
  const one = (each: unknown, field: string) => ({ type, args: isObject(each) ? each : {}, field });
  if (!Array.isArray(args) || args.length === 0) return [one(args, `${place}.args`)];
  return args.filter(isObject).map((each, at) => one(each, `${place}.args[${at}]`));
}

const isPacket = (value: unknown) =>
  isObject(value) && ("packet_id" in value || "move_id" in value);

/** Packets alone come as a list, or as an object that numbers them. */
const isPacketList = (value: unknown) => isObject(value) && isPacket(Object.values(value)[0]);

export function isArenaLog(json: unknown): json is Loose {
  if (!isObject(json) || "format" in json) return false;
  if ("status" in json) return "data" in json || "error" in json;
  return [json, json.data, json.logs].some(isPacketList);
}

/** The part of a log that has its packets, and the path to that part's keys. */
function unwrap(log: Loose): [body: Loose, path: string] {
  if (!("status" in log)) return [log, ""];
  refuseFailure(log);
  const data = log.data as Loose;
  return [isPacketList(data) ? data : checkObject(data, "data"), "data."];
}

function listPackets(log: Loose): [place: string, packet: Loose][] {
  const [body, path] = unwrap(log);
  const key = "logs" in body ? "logs" : "data";
  const [list, field] = isPacketList(body)
    ? [body, path.slice(0, -1)]
    : [checkArray(body[key] as Loose[], path + key), path + key];
  return Object.entries(list).map(([at, packet]) => [`${field}[${quote(at)}]`, packet as Loose]);
}

export function listNotices(log: Loose): Notice[] {
  return listPackets(log).flatMap(([place, packet]) => {
    const notices = checkArray(checkObject(packet, place).data as Loose[], `${place}.data`);
    return notices.flatMap((notice, index) => readNotice(notice, `${place}.data[${index}]`));
  });
}

/** The archive's players, each with an `id` and a `name`. They come as a list, or by their ids. */
export function listPlayers(log: Loose): Entry[] {
  const [{ players }, path] = unwrap(log);
  return Object.entries(isObject(players) ? players : {}).map(([key, row]) => {
    const field = `${path}players[${quote(key)}]`;
    const id = Array.isArray(players) ? undefined : key;
    return { args: { id, ...checkObject(row as Loose, field) }, field };
  });
}

/** The site writes a number as a number or as text, even under one key. */
export function wholeAt({ args, field }: Entry, key: string, min?: number, max?: number): number {
  const value = args[key];
  const number = typeof value === "string" && /^-?\d+$/.test(value) ? Number(value) : value;
  const range = min === undefined || max === undefined ? {} : { min, max };
  return checkInteger(number, `${field}.${key}`, range);
}
