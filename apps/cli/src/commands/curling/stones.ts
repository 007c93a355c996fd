// How every curling verb takes and shows stones.
import { Option } from "commander";
import { oneOf } from "../../verb";

export const STONES_FILE =
  "stones as CSV (x, y, team), JSON or Python tuples; - for standard input";

export function unitOption(): Option {
  const help = "in, ft, cm or m (default: inches for CSV and tuples, metres for objects)";
  return new Option("--unit <unit>", help).argParser(oneOf(["in", "ft", "cm", "m"]));
}

/** A number to so many decimals, with no minus before zero. */
export function fixed(value: number, decimals: number): string {
  return (Number(value.toFixed(decimals)) + 0).toFixed(decimals);
}
