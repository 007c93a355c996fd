// A game against the computer, as the `throws` field holds it: words with spaces between them.
//   2.4033,0.05484,ccw,2.4101,0.05391   the called speed, angle and turn; the speed and angle thrown
//   lie                                 after a no-tick violation, the stones stay as they lie
//   /                                   the next end begins
import {
  deliver,
  type EndState,
  type LineScore,
  type LoggedEnd,
  type LoggedShot,
  measureEnd,
  type Shot,
  type Skill,
  scoreGame,
  startEnd,
  type Team,
  type ThrowResult,
  throwStone,
} from "@games/curling";
import { badInput } from "../../work/attempt";
import { shotFields } from "./shot";

export const LET_LIE = "lie";
export const NEXT_END = "/";

export type Rules = Pick<LineScore, "format" | "scheduledEnds"> & { readonly firstHammer: Team };

interface Throw {
  readonly before: EndState;
  readonly called: Shot;
  readonly result: ThrowResult;
}

/** The word for a called shot, with the error that it is thrown with. */
export function throwWord(called: Shot, skill: Skill, seed: number): string {
  const [meant, thrown] = [called, deliver(called, { skill, seed })].map(shotFields);
  return [meant!.speed, meant!.angle, called.turn, thrown!.speed, thrown!.angle].join();
}

function throwOf(word: string, before: EndState): Throw {
  const [speed, angle, turn, realSpeed, realAngle] = word.split(",");
  if (!before.next || (turn !== "cw" && turn !== "ccw")) {
    throw badInput(`the link's game has “${word}” where it cannot be`);
  }
  const called = { team: before.next, turn, speed: Number(speed), angle: Number(angle) } as const;
  const shot = { ...called, speed: Number(realSpeed), angle: Number(realAngle) };
  return { before, called, result: throwStone(before, shot, { paths: true }) };
}

function loggedEnd(number: number, start: EndState, shots: LoggedShot[], now: EndState): LoggedEnd {
  const { red, yellow } = measureEnd(now.stones, { maxOverlap: 1 });
  const points = now.next === null ? ([red, yellow] as const) : undefined;
  return { number, hammer: start.hammer, placed: start.stones, shots, points };
}

export function playedGame(rules: Rules, throws: string) {
  const { format } = rules;
  const earlier: LoggedEnd[] = [];
  let start = startEnd({ format, hammer: rules.firstHammer });
  let state = start;
  let shots: LoggedShot[] = [];
  let last: Throw | undefined;

  const endsNow = () => [...earlier, loggedEnd(earlier.length + 1, start, shots, state)];
  const lineScore = (): LineScore => ({
    ...rules,
    names: { red: "You", yellow: "Computer" },
    ends: endsNow().flatMap(({ points }) => (points ? [points] : [])),
  });

  const words = throws.split(" ").filter(Boolean);
  for (const word of words) {
    const hammer = word === NEXT_END && state.next === null && scoreGame(lineScore()).nextHammer;
    if (hammer) {
      earlier.push(endsNow().at(-1)!);
      start = state = startEnd({ format, hammer });
      [shots, last] = [[], undefined];
    } else if (word === LET_LIE && last?.result.alternative) {
      state = last.result.alternative;
      shots = shots.with(-1, { ...shots.at(-1)!, stones: state.stones });
    } else {
      last = throwOf(word, state);
      state = last.result.state;
      const { called } = last;
      shots.push({ number: state.thrown, team: called.team, stones: state.stones, called });
    }
  }
  const line = lineScore();
  return { state, last, ends: endsNow(), line, result: scoreGame(line), length: words.length };
}

export type PlayedGame = ReturnType<typeof playedGame>;
