// Makes a game of a table's ends: its format, and each end's points.
import { cleanName, plural, show } from "@games/internal";
import { hammerAfter } from "../../line-score/line-score";
import type { LoggedEnd, LoggedGame } from "../../play/logged-game";
import { throwsPerEnd } from "../../rules/format-rules";
import { findOverlaps } from "../../rules/geometry";
import { countStones, measureAsGiven, UNREMARKABLE_OVERLAP } from "../../rules/measure";
import { rulesOn } from "../../rules/rules-by-date";
import { METRES_PER_INCH } from "../../sheet";
import { byTeam, opponentOf } from "../../teams";
import type { ByTeam, Format } from "../../types";
import { formatLength } from "../../words";
import { USUAL_ENDS } from "../line-scores/recorded-game";
import { formatIn } from "../line-scores/titles";
import { teamNamed } from "../recorded-end";
import { likeliestPosition } from "./placement";
import type { RawLog, Warn } from "./raw";
import { settleEnd } from "./settle-end";

// In metres. It flags most of the recorded ends whose diagram does not give the official score.
export const DIAGRAM_PRECISION = 0.05;

/** Doubles shows in ends that start with stones in play, or that all stop after ten shots. */
function findFormat({ title = "", ends }: RawLog): Format {
  const all = [...ends.values()].map(({ shots }) =>
    [...shots.values()].sort((a, b) => a.number - b.number),
  );
  const hasShotIds = [...ends.values()].some((end) => end.hasShotIds);
  const lengths = all.map((shots) => shots.filter(({ number }) => number > 0).length);
  if (lengths.some((length) => length > throwsPerEnd("doubles"))) return "team";
  const started = all.filter(
    ([first]) => first && first.stones.length > (hasShotIds ? 1 : first.number),
  ).length;
  const full = lengths.filter((length) => length === throwsPerEnd("doubles")).length;
  return formatIn(title) === "doubles" || 2 * started > all.length || full > 1 ? "doubles" : "team";
}

const lastPosition = ({ shots, placed }: LoggedEnd) => shots.at(-1)?.stones ?? placed;

/**
 * The points that the last position gives. The next end's hammer shows who scored, and
 * overrides a count that a measure or a missing stone has turned.
 */
function withPoints(
  end: LoggedEnd,
  next: LoggedEnd | undefined,
  format: Format,
  warn: (code: string, message: string) => void,
): LoggedEnd {
  if (end.points) return end;
  const thrown = end.shots.at(-1)?.number ?? 0;
  const isShort = thrown < throwsPerEnd(format);
  if (isShort) {
    const outcome = next ? "scored it as the stones lie" : "took it for unfinished";
    warn("short-end", `end ${end.number} stops after ${plural(thrown, "shot")}; ${outcome}`);
  }
  if (isShort && !next) return end;
  const counted = { ...end, points: countStones(lastPosition(end)) };
  if (
    next?.number !== end.number + 1 ||
    hammerAfter(counted.points, end.hammer, format) === next.hammer
  ) {
    const { margin, needsMeasure } = measureAsGiven(lastPosition(end), DIAGRAM_PRECISION);
    const message = `end ${end.number}: took its points for ${counted.points.join("–")}, but ${formatLength(margin ?? 0)} would change the count`;
    if (needsMeasure) warn("close-count", message);
    return counted;
  }
  const scorer = opponentOf(next.hammer);
  warn(
    "count-disagrees",
    `end ${end.number}: its last position counts ${counted.points.join("–")}, but ${next.hammer} has the next hammer; took it for 1 to ${scorer}`,
  );
  const shots = end.shots.map((shot) =>
    shot.number === thrown ? { ...shot, isDoubtful: true } : shot,
  );
  return { ...end, shots, points: scorer === "red" ? [1, 0] : [0, 1] };
}

/** A thrower column may hold the teams' names in place of their colours. */
function namesOfThrowers(raw: RawLog, [first]: readonly LoggedEnd[]): ByTeam<string> | undefined {
  const shots = [...(raw.ends.get(first?.number ?? 0)?.shots.values() ?? [])].filter(
    ({ number }) => number > 0,
  );
  const throwers = shots.sort((a, b) => a.number - b.number).map(({ thrower }) => thrower);
  if (new Set(throwers).size !== 2 || throwers.some((name) => !name || teamNamed(name)))
    return undefined;
  return byTeam((team) =>
    cleanName(throwers[first!.shots.findIndex((shot) => shot.team === team)] ?? ""),
  );
}

export function warnOfOverlaps({ ends }: LoggedGame, warn: Warn): void {
  const count = ends
    .flatMap(({ shots }) => shots)
    .filter(
      ({ stones }) => findOverlaps(stones, METRES_PER_INCH, UNREMARKABLE_OVERLAP).length > 0,
    ).length;
  if (count > 0)
    warn(
      "overlap",
      `stones overlap by over 2 mm in ${plural(count, "position")}; took them as they are`,
    );
}

export function settleGame(
  raw: RawLog,
  given: Pick<RawLog, "format" | "scheduledEnds">,
  warn: Warn,
): LoggedGame {
  const format = given.format ?? raw.format ?? findFormat(raw);
  const firsts = [...raw.ends.values()].map(
    ({ shots }) => shots.get(Math.min(...shots.keys()))?.stones ?? [],
  );
  const guardPosition = format === "doubles" ? likeliestPosition(firsts) : 0;
  const followed: LoggedEnd[] = [];
  for (const end of [...raw.ends.values()].sort((a, b) => a.number - b.number)) {
    const last = followed.at(-1);
    const missing = end.number - 1 - (last?.number ?? 0);
    if (missing > 0)
      warn(
        "missing-end",
        `the log lacks ${plural(missing, "end")} before end ${end.number}`,
        end.line,
      );
    const expected =
      last && hammerAfter(last.points ?? countStones(lastPosition(last)), last.hammer, format);
    followed.push(settleEnd(end, { format, guardPosition }, expected, warn));
  }
  const ends = followed.map((end, at) =>
    // Only a game's last end can be left unplayed.
    at === followed.length - 1 && raw.ends.get(end.number)!.isUnplayed
      ? end
      : withPoints(end, followed[at + 1], format, (code, message) =>
          warn(code, message, raw.ends.get(end.number)!.line),
        ),
  );

  const last = ends.at(-1)?.number ?? 0;
  const stated = given.scheduledEnds ?? raw.scheduledEnds;
  const scheduledEnds = stated ?? (format === "team" && last > USUAL_ENDS ? 10 : USUAL_ENDS);
  if (stated === undefined && format === "team" && last < 10)
    warn("ends-assumed", `the number of scheduled ends is not given; took it for ${scheduledEnds}`);
  const { title, event, date, line, skill, result, names = namesOfThrowers(raw, ends) } = raw;
  if (raw.unreadDate && format === "team")
    warn(
      "no-date",
      `the date ${show(raw.unreadDate)} is not written as 2019-05-08, and sets no guard rule`,
      line,
    );
  const byDate = date ? rulesOn(date, format) : {};
  const rules = { ...byDate.rules, ...raw.rules };
  return {
    ...(title && { title }),
    ...(event && { event }),
    ...(names && { names }),
    ...(date && { date }),
    format,
    scheduledEnds,
    ends,
    ...(result && { result }),
    ...(ends.some(({ points }, at) => points && !followed[at]!.points) && {
      isScoreFromStones: true,
    }),
    ...((raw.noTick ?? byDate.noTick) === false && { noTick: false }),
    ...(Object.keys(rules).length > 0 && { rules }),
    ...(skill && { skill }),
    ...(line && { line }),
  };
}

/** What stands for a game that was not read. */
export function gameWithoutEnds(
  name: Pick<RawLog, "title" | "line">,
  { format = "team" }: Pick<RawLog, "format">,
): LoggedGame {
  return { ...name, format, scheduledEnds: USUAL_ENDS, ends: [] };
}
