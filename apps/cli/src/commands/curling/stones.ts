// How every curling verb takes and shows stones and shots.
import {
  type Column,
  type FrameOptions,
  formats,
  InputError,
  type ParseEndsOptions,
  parseResultsBook,
  parseStones,
  type RecordedEnd,
  type Shot,
  type Team,
  teams,
  units,
} from "@games/curling";
import { readPages } from "@games/documents";
import { parseNumber } from "@games/internal";
import { type Command, InvalidArgumentError, Option } from "commander";
import { type ColumnFlag, columnOption, reportReading } from "../../io/columns";
import { asTable, readBytes } from "../../io/input";
import { oneOf } from "../../verb";
import { readAs } from "./wrong-file";

export const STONES_FILE =
  "stones as a table (x, y, team), JSON or Python tuples; - for standard input";

export interface StonesFlags extends FrameOptions, ColumnFlag {}

function parseUnit(text: string): FrameOptions["unit"] {
  const unit = units.find((name) => name === text.trim().toLowerCase()) ?? parseNumber(text);
  if (unit) return unit;
  throw new InvalidArgumentError(`Expected one of ${units.join(", ")}, or a length in metres.`);
}

/** The flags of every verb that reads the places of stones. */
export function addStonesOptions(
  command: Command,
  byDefault = "inches for tables and tuples, metres for objects",
): Command {
  return command
    .option(
      "--unit <unit>",
      `${units.join(", ")}, or a length in metres, as 1.829 for radii of the house (default: ${byDefault})`,
      parseUnit,
    )
    .option(
      "--y-axis <end>",
      "towards which y grows: backboard, or hack if guards are positive (default: backboard)",
      oneOf(["backboard", "hack"]),
    )
    .addOption(columnOption());
}

const isAboutFrame = ({ field }: InputError) => field === "unit" || field === "yAxis";

/** Runs a reader of stones by the flags, and names them where it asks for the frame. */
export function readByFlags<Read>(
  { unit, yAxis, column: columns }: StonesFlags,
  read: (options: ParseEndsOptions) => Read,
): Read {
  try {
    return read({ unit, yAxis, columns });
  } catch (error) {
    if (!(error instanceof InputError) || error.line || !isAboutFrame(error)) throw error;
    const flags = error.code === "wrong-frame" ? "--unit and --y-axis" : "--unit";
    const reason = `${error.reason} (see ${flags})`;
    throw new InputError(error.code, reason, error);
  }
}

export function parseTeam(text: string): Team {
  const initials: Record<string, string> = { R: "red", Y: "yellow" };
  return oneOf(teams)(initials[text.toUpperCase()] ?? text);
}

export function teamOption(): Option {
  const help = "who throws, red or yellow (default: as the file says, or red)";
  return new Option("--team <team>", help).argParser(parseTeam);
}

export function formatOption(): Option {
  return new Option("--format <format>", "team or doubles (default: team)").argParser(
    oneOf(formats),
  );
}

/** The stones to throw at. With no file and nothing piped in, the ice is empty. */
export async function readPosition(
  file: string | undefined,
  flags: StonesFlags,
): Promise<RecordedEnd & { columns?: readonly Column[] }> {
  const bytes =
    file === undefined && process.stdin.isTTY ? new Uint8Array() : await readBytes(file);
  if (file === undefined && bytes.length === 0) return { stones: [] };
  if (!(await parseResultsBook(readPages(bytes), { game: () => false }).next()).done) {
    const reason = "this is a results book, not one position; give it to games curling review";
    throw new InputError("wrong-kind", reason);
  }
  const input = await asTable(bytes, file);
  const position = readAs("stones", input, () =>
    readByFlags(flags, (options) => parseStones(input, options)),
  );
  reportReading(position);
  return position;
}

/** A number to so many decimals, with no minus before zero. */
export function fixed(value: number, decimals: number): string {
  return (Number(value.toFixed(decimals)) + 0).toFixed(decimals);
}

/** The library writes the minus of print. A terminal has the hyphen, which other programs read. */
export function withHyphens(text: string): string {
  return text.replaceAll("−", "-");
}

/** A shot as the flags of `simulate`. */
export function shotFlags({ team, speed, angle, turn }: Shot): string {
  return `--team ${team} --speed ${fixed(speed, 5)} --angle ${fixed(angle, 6)} --turn ${turn}`;
}
