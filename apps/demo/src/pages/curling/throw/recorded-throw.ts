// What a file of stones says of the throw to come, as a state of Digital Curling does.
import { type NextThrowOptions, nextThrowIn, type RecordedEnd } from "@games/curling";
import { attempt } from "../../../work/attempt";

/** Undefined where the file does not say whose throw it is, or has none left. */
export function recordedThrow(recorded: RecordedEnd | undefined, options?: NextThrowOptions) {
  const next = recorded && attempt(() => nextThrowIn(recorded, options)).value;
  return next?.stonesLeft ? next : undefined;
}

/** The fields that take the end up where the file has it. */
export function recordedFields(recorded: RecordedEnd | undefined) {
  const next = recordedThrow(recorded);
  if (!next) return {};
  return { team: next.team, stonesLeft: String(next.stonesLeft), format: next.format ?? "team" };
}
