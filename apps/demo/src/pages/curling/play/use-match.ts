// The moves of a game against the computer, and the computer's own.
import { formatShotLog, nextThrowIn, type Shot, type Team } from "@games/curling";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { attempt } from "../../../work/attempt";
import { randomSeed, readChoice, readWhole } from "../../../work/read-field";
import { useJob } from "../../../work/use-answer";
import { type CurlingForm, SKILLS } from "../fields";
import { COMPUTERS_SHOT } from "../tasks";
import { useReplay } from "../throw/use-replay";
import { totalsInWords } from "../wording";
import { LET_LIE, NEXT_END, type PlayedGame, throwWord } from "./played-game";

// Time to see where a stone stopped, before the next one runs.
const PAUSE_MS = 900;

/** The last throw, if it has just been made, and not come back by Undo or a link. */
function useFreshThrow(game: PlayedGame) {
  const length = useRef(game.length);
  return useMemo(() => {
    const isFresh = game.length === length.current + 1 && game.state === game.last?.result.state;
    length.current = game.length;
    return isFresh ? game.last?.result : undefined;
  }, [game]);
}

export function useMatch(form: CurlingForm, game: PlayedGame, front: number) {
  const { values } = form;
  const { state, last, line } = game;
  const running = useReplay(useFreshThrow(game), front);
  const seed = attempt(() => Number(readWhole(values.seed, "seed") % 10n ** 9n));

  const skillOf = (team: Team) => readChoice(values[`${team}Skill`], SKILLS);
  const after = (word: string) => ({ throws: `${values.throws} ${word}`.trim() });
  function afterThrow(shot: Shot) {
    const thrower = { skill: skillOf(shot.team), format: state.format };
    return after(throwWord(shot, { ...thrower, seed: (seed.value ?? 0) * 1000 + game.length }));
  }
  function questionFor(team: Team) {
    if (state.next !== team) return undefined;
    const { stones, hammer, thrown } = state;
    const next = nextThrowIn({ stones, hammer, thrown, lineScore: line });
    return { stones, ...next, skill: skillOf(team) };
  }

  const computer = useJob(COMPUTERS_SHOT, questionFor("yellow"));
  const reply = running ? undefined : computer.current?.[0]?.shot;
  useEffect(() => {
    const timer = reply && setTimeout(() => form.amend(afterThrow(reply)), last ? PAUSE_MS : 0);
    return () => clearTimeout(timer);
  }, [reply, game]);

  function review() {
    const ends = game.ends.filter(({ shots }) => shots.length > 0);
    const { format, scheduledEnds, names } = line;
    const shotLog = formatShotLog([{ format, scheduledEnds, names, ends, skill: skillOf("red") }]);
    form.open("review", { shotLog }, `Review of ${totalsInWords(game.result)}`);
  }

  /** The same rules, with the first hammer to the other side. */
  function rematch() {
    const { format, scheduledEnds, redSkill, yellowSkill } = values;
    const firstHammer = line.firstHammer === "red" ? "yellow" : "red";
    const rules = { format, scheduledEnds, redSkill, yellowSkill, firstHammer };
    form.open("play", { ...rules, target: "0,0", seed: randomSeed() });
  }

  return {
    running,
    computer,
    seedProblem: seed.problem,
    question: running ? undefined : questionFor("red"),
    throwStone: (shot: Shot) => form.update(afterThrow(shot)),
    letLie: () => form.update(after(LET_LIE)),
    nextEnd: () => form.update(after(NEXT_END)),
    review,
    rematch,
  };
}
