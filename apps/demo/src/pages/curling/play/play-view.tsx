import type { GameResult } from "@games/curling";
import { callShot, scoreGame } from "@games/curling";
import { Button } from "../../../ui/buttons";
import { TextField } from "../../../ui/fields";
import { JobStatus } from "../../../ui/job-status";
import { Card, More } from "../../../ui/layout";
import { Notice } from "../../../ui/notice";
import { Stage } from "../../../ui/stage";
import type { CurlingForm } from "../fields";
import { Scoreboard } from "../game/scoreboard";
import { frontFor } from "../ice/ice";
import { AdviceButton, AdviceLine, AdviceList, useAdvice } from "../throw/advice";
import { AimControls, ExactAim, typedProblem } from "../throw/aim-controls";
import { Bench } from "../throw/bench";
import { Rink, Sheet } from "../throw/rink";
import { useAim } from "../throw/use-aim";
import { countInBrief, countInWords, VIOLATIONS } from "../wording";
import { type PlayedGame, playedGame } from "./played-game";
import { Settings } from "./settings";
import { useMatch } from "./use-match";

// The ice always shows this much, so that a guard can be aimed at.
const HALFWAY_GUARD = { x: 0, y: -4.5 };

function lastCall({ last }: PlayedGame): string {
  if (!last) return "";
  const caller = last.called.team === "red" ? "You called" : "The computer called";
  return `${caller}: ${callShot(last.before.stones, last.called).text}`;
}

function headingOf({ ends, line, result }: PlayedGame, isOver: boolean): string {
  if (isOver) return result.winner === "red" ? "You won" : "You lost";
  const { length } = ends;
  return length > line.scheduledEnds ? "Extra end" : `End ${length} of ${line.scheduledEnds}`;
}

function Game({ form, game }: { form: CurlingForm; game: PlayedGame }) {
  const { state, last, line, result } = game;
  const aim = useAim(form, state.next === "red" ? state : undefined);
  const front = frontFor([
    ...state.stones,
    ...(last?.before.stones ?? []),
    HALFWAY_GUARD,
    aim.spot,
  ]);
  const match = useMatch(form, game, front);
  const { running, computer } = match;
  const advice = useAdvice(match.question, aim);

  const isAiming = state.next === "red" && !running;
  const isOver = result.isOver && !running;
  const isBegun = game.ends[0]!.shots.some(({ team }) => team === "red");
  const ruling = state === last?.result.state ? last.result.violation : null;
  const stones = running ?? state.stones;
  const paths = running || isAiming || last?.result.violation ? undefined : last?.result.paths;
  // Nothing may give away a stone that is still running.
  const shownState = running ? last!.before : state;
  const shownLine = running && !state.next ? { ...line, ends: line.ends.slice(0, -1) } : line;

  function news() {
    const problem = computer.problem ?? (typedProblem(aim) ? undefined : aim.problem);
    if (problem && !running) return <Notice problem={problem} label="The aim" />;
    if (running) return lastCall(game);
    if (isOver) return `${countInWords(state)} ${resultInWords(result)}`;
    if (advice.taken) return <AdviceLine advice={advice} />;
    if (ruling) return `${VIOLATIONS[ruling]} ${isAiming ? "Your throw." : ""}`;
    if (!state.next) return countInWords(state);
    if (!isAiming) return "The computer is thinking…";
    if (!isBegun)
      return "Your throw, with red. Tap the ice to aim, and set the weight and the turn.";
    return `Your throw: ${aim.aimed?.call.text ?? ""}`;
  }

  function actions() {
    if (isOver) {
      return (
        <>
          <Button once onClick={match.review}>
            Review the game
          </Button>
          <Button primary once onClick={match.rematch}>
            Rematch
          </Button>
        </>
      );
    }
    if (!running && !state.next) {
      return (
        <Button primary once onClick={match.nextEnd}>
          Next end
        </Button>
      );
    }
    return (
      <>
        {isAiming && ruling && last!.result.alternative && (
          <Button once onClick={match.letLie}>
            Let them lie
          </Button>
        )}
        <AdviceButton advice={advice} />
        <Button
          primary
          once
          disabled={!isAiming || !aim.aimed}
          onClick={() => match.throwStone(aim.aimed!.shot)}
        >
          Throw
        </Button>
      </>
    );
  }

  const settings = <Settings form={form} isBegun={isBegun} />;
  return (
    <Stage
      score={
        <Bench
          state={shownState}
          names={result.names}
          totals={scoreGame(shownLine).totals}
          heading={headingOf(game, isOver)}
          detail={isOver ? "" : countInBrief(shownState)}
        />
      }
      board={
        <Rink
          {...{ stones, front, paths }}
          isRunning={Boolean(running)}
          aim={isAiming ? aim : undefined}
          isForeseen={Boolean(advice.taken)}
          onTap={isAiming ? aim.aimAt : undefined}
        />
      }
      line={news()}
      controls={
        advice.job.status === "running" ? (
          <JobStatus job={advice.job} doing="Searching" />
        ) : (
          !isOver && <AimControls form={form} aim={aim} disabled={!isAiming} />
        )
      }
      actions={actions()}
    >
      {!isBegun && settings}
      <AdviceList advice={advice} />
      <Card title="So far">
        <Scoreboard game={shownLine} />
        <Sheet stones={stones} paths={paths} />
        {last && <p class="hint">{lastCall(game)}</p>}
        {isBegun && !isOver && (
          <div class="row">
            <Button onClick={match.review}>Review so far</Button>
            <Button onClick={() => form.startOwn()}>New game</Button>
          </div>
        )}
      </Card>
      {isBegun && settings}
      <More>
        <ExactAim aim={aim} />
        <TextField
          label="Seed"
          keys="numeric"
          hint="It decides how each stone leaves the hand."
          {...form.bind("seed", match.seedProblem)}
        />
      </More>
    </Stage>
  );
}

function resultInWords({ winner, totals: { red, yellow } }: GameResult): string {
  return winner === "red"
    ? `You beat the computer ${red}–${yellow}.`
    : `The computer beat you ${yellow}–${red}.`;
}

export function PlayView({ form }: { form: CurlingForm }) {
  const { value: game, problem } = playedGame(form.values);
  if (game) return <Game form={form} game={game} />;
  return (
    <Stage
      page={<Notice problem={problem} label="A throw in the link" />}
      actions={
        <Button primary onClick={() => form.startOwn()}>
          New game
        </Button>
      }
    />
  );
}
