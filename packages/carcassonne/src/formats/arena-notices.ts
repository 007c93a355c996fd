// What wraps a Board Game Arena log: the `g_gamelogs` of a replay page, or the archive's answer.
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

export const isObject = (value: unknown): value is Loose =>
  typeof value === "object" && value !== null;

function refuseFailure({ status, error, data }: Loose): void {
  if (numberIn(status) !== 0) return;
  const words = error ?? (data as Loose | null | undefined)?.error;
  const said = typeof words === "string" ? ` ("${cleanText(words.slice(0, LONGEST_QUOTE))}")` : "";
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

export function listNotices(log: Loose): Notice[] {
  refuseFailure(log);
  const data = checkObject(log.data as Loose, "data");
  const key = "logs" in data ? "logs" : "data";
  return checkArray(data[key] as Loose[], `data.${key}`).flatMap((packet, at) => {
    const place = `data.${key}[${at}]`;
    const notices = checkArray(checkObject(packet, place).data as Loose[], `${place}.data`);
    return notices.flatMap((notice, index) => readNotice(notice, `${place}.data[${index}]`));
  });
}

/** The archive's players, each with an `id` and a `name`. They come as a list, or by their ids. */
export function listPlayers(log: Loose): Entry[] {
  const { players } = log.data as Loose;
  return Object.entries(isObject(players) ? players : {}).map(([key, row]) => {
    const field = `data.players[${cleanText(key.slice(0, LONGEST_QUOTE))}]`;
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
