import { skills } from "@games/curling";
import { Option } from "commander";
import { decimal, oneOf } from "../../verb";

export function skillOption(byDefault: string): Option {
  const help = `how well both teams throw: ${skills.join(", ")} (default: ${byDefault})`;
  return new Option("--skill <skill>", help).argParser(oneOf(skills));
}

export function timeOption(): Option {
  const help = "search so long for a stone (default: a fixed amount of work, which a seed repeats)";
  return new Option("--time-ms <n>", help).argParser(decimal({ min: 1, max: 3_600_000 }));
}
