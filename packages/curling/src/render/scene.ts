// What a picture of the ice shows, checked once for the house and the sheet.
import {
  checkArray,
  checkBoolean,
  checkInteger,
  checkObject,
  checkOptions,
  checkWidth,
  plural,
} from "@games/internal";
import type { ShotCall } from "../advice/call/call-shot";
import { type Measurement, measureAsGiven } from "../rules/measure";
import { STONES_PER_TEAM } from "../sheet";
import type { Path, Point, Stones } from "../types";
import { formatPoint } from "../words";
import { checkCaption, type PictureOptions } from "./style";

/** Options of `renderSheet`, and most of those of `renderHouse`. */
export interface IceOptions extends PictureOptions {
  /** Number the stones from 1, in place of their handles. */
  readonly labels?: boolean | undefined;
  /** Draw a measuring circle through the near edge of each stone that decides the count. */
  readonly circles?: boolean | undefined;
  /** False leaves out the rings round the counting stones, as while stones are running. */
  readonly counting?: boolean | undefined;
  /** A shot's paths, from `simulate`. Draw them with the stones that it returned. */
  readonly paths?: readonly Path[] | undefined;
  /** For the caption's "needs a measure", as in `measureEnd`. */
  readonly precision?: number | undefined;
  /** A call from `callShot`: its broom is drawn on the ice, and its words under the caption. */
  readonly call?: ShotCall | undefined;
  /** The number that the last stone of the list bears, where it is not its place in the list. */
  readonly shooterNumber?: number | undefined;
}

export interface Scene {
  readonly stones: Stones;
  readonly measurement: Measurement;
  readonly paths: readonly Path[];
  readonly labels: boolean;
  readonly circles: boolean;
  readonly counting: boolean;
  readonly width: number;
  readonly caption: string;
  readonly broom: Point | undefined;
  readonly callText: string;
  /** Each stone's number. */
  readonly numbers: readonly number[];
}

/** A stone thrown at Digital Curling's sixteen slots takes its team's last, which is still free. */
function numberStones(stones: Stones, paths: readonly Path[], given: number | undefined): number[] {
  const numbers = stones.map((_, index) => index + 1);
  const last = stones.length - 1;
  const team = stones[last]?.team ?? paths.find(({ index }) => index === last)?.team;
  const slot = team === "red" ? STONES_PER_TEAM : 2 * STONES_PER_TEAM;
  const isSlotFree = !stones[slot - 1] && !paths.some(({ index }) => index === slot - 1);
  if (given !== undefined)
    numbers[last] = checkInteger(given, "shooterNumber", { min: 1, max: 99 });
  else if (last === 2 * STONES_PER_TEAM && isSlotFree) numbers[last] = slot;
  return numbers;
}

export function makeScene<Options extends IceOptions>(
  stones: Stones,
  options: Options,
  defaultWidth: number,
  ownKeys: readonly (keyof Options & string)[] = [],
): Scene {
  checkOptions(options, "options", [
    "width",
    "caption",
    "labels",
    "circles",
    "counting",
    "paths",
    "precision",
    "call",
    "shooterNumber",
    ...ownKeys,
  ]);
  const {
    width = defaultWidth,
    labels = false,
    circles = false,
    counting = true,
    paths = [],
    precision,
    call,
  } = options;
  // Any overlap is drawn: a picture is how one finds the mistake, and a dragged stone crosses others.
  const measurement = measureAsGiven(stones, precision);
  const { caption = measurement.summary } = options;
  return {
    stones,
    measurement,
    paths: checkArray(paths, "paths"),
    labels: checkBoolean(labels, "labels"),
    circles: checkBoolean(circles, "circles"),
    counting: checkBoolean(counting, "counting"),
    width: checkWidth(width),
    caption: checkCaption(caption),
    broom: call === undefined ? call : checkObject(call, "call").broom,
    callText: call?.text ?? "",
    numbers: numberStones(stones, paths, options.shooterNumber),
  };
}

export function describeScene({ measurement, paths, numbers, callText }: Scene): string {
  const stones = measurement.ranked.map(
    (stone) =>
      `stone ${numbers[stone.index]}, ${stone.team}, at ${formatPoint(stone)}${stone.counts ? ", counting" : ""}`,
  );
  return [
    measurement.summary,
    stones.length > 0
      ? `In metres from the pin, nearest first: ${stones.join("; ")}.`
      : "No stone is in play.",
    ...(paths.length > 0 ? [`A shot moved ${plural(paths.length, "stone")}.`] : []),
    ...(callText ? [`The call: ${callText}`] : []),
  ].join(" ");
}
