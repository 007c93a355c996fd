// How every curling verb takes and shows stones and shots.
import {
  formats,
  parseStones,
  type RecordedEnd,
  type Shot,
  type Team,
  teams,
  type Unit,
  units,
} from "@games/curling";
import { Option } from "commander";
import { readInput } from "../../io/input";
import { warn } from "../../io/messages";
import { oneOf } from "../../verb";

export const STONES_FILE =
  "stones as CSV (x, y, team), JSON or Python tuples; - for standard input";

export function unitOption(byDefault = "inches for CSV and tuples, metres for objects"): Option {
  const help = `${units.join(", ")} (default: ${byDefault})`;
  return new Option("--unit <unit>", help).argParser(oneOf(units));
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
  unit: Unit | undefined,
): Promise<RecordedEnd> {
  const input =
    file === undefined && process.stdin.isTTY ? new Uint8Array() : await readInput(file);
  if (file === undefined && input.length === 0) return { stones: [] };
  const position = parseStones(input, { unit });
  for (const warning of position.warnings) warn(warning);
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
