// The JSON of Digital Curling 3, which measures from the release point. Its team0 is our red.
import { checkShape } from "@games/internal/json";
import * as v from "valibot";
import { RELEASE_Y, STONES_PER_TEAM } from "../sheet";
import { TEAMS } from "../teams";
import { isRecord } from "./literals";
import type { RecordedEnd } from "./recorded-end";

const THEIR_TEAMS = { red: "team0", yellow: "team1" } as const;

function vectorShape() {
  const number = v.pipe(v.number(), v.finite());
  return v.object({ x: number, y: number });
}

function stateShape() {
  const slots = v.pipe(
    v.array(v.nullable(v.object({ position: vectorShape() }))),
    v.maxLength(STONES_PER_TEAM),
  );
  const count = v.optional(v.pipe(v.number(), v.integer(), v.minValue(0)));
  return v.object({
    stones: v.object({ team0: slots, team1: slots }),
    end: count,
    shot: count,
    hammer: v.nullish(v.picklist(["team0", "team1"])),
  });
}

export function isDigitalCurlingState(value: unknown): boolean {
  return isRecord(value) && isRecord(value.stones);
}

/** Red's slots and then yellow's, with null for an empty one. */
export function readDigitalCurlingState(value: unknown): RecordedEnd {
  const { stones, end, shot, hammer } = checkShape(stateShape(), value, "state");
  return {
    stones: TEAMS.flatMap((team) =>
      stones[THEIR_TEAMS[team]].map(
        (slot) => slot && { x: slot.position.x, y: slot.position.y + RELEASE_Y, team },
      ),
    ),
    ...(end !== undefined && { end: String(end + 1) }),
    ...(shot !== undefined && { thrown: shot }),
    ...(hammer && { hammer: hammer === THEIR_TEAMS.red ? "red" : "yellow" }),
  };
}
