// What a picture of the ice shows, checked once for the house and the sheet.
import { checkBoolean, checkOptions, checkWidth, plural } from "@games/internal";
import { type Measurement, measureEnd } from "../end/measure";
import { checkPaths } from "../physics/replay";
import type { Path, Stones } from "../types";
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
    ...ownKeys,
  ]);
  const {
    width = defaultWidth,
    labels = false,
    circles = false,
    counting = true,
    paths = [],
    precision,
  } = options;
  // Any overlap is drawn: a picture is how one finds the mistake, and a dragged stone crosses others.
  const measurement = measureEnd(stones, { precision, maxOverlap: 1 });
  const { caption = measurement.summary } = options;
  return {
    stones,
    measurement,
    paths: checkPaths(paths),
    labels: checkBoolean(labels, "labels"),
    circles: checkBoolean(circles, "circles"),
    counting: checkBoolean(counting, "counting"),
    width: checkWidth(width),
    caption: checkCaption(caption),
  };
}

export function describeScene({ measurement, paths }: Scene): string {
  const stones = measurement.ranked.map(
    (stone) =>
      `stone ${stone.index + 1}, ${stone.team}, at ${formatPoint(stone)}${stone.counts ? ", counting" : ""}`,
  );
  return [
    measurement.summary,
    stones.length > 0
      ? `In metres from the pin, nearest first: ${stones.join("; ")}.`
      : "No stone is in play.",
    ...(paths.length > 0 ? [`A shot moved ${plural(paths.length, "stone")}.`] : []),
  ].join(" ");
}
