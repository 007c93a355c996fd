import {
  type Decision,
  describeAction,
  gradeLoss,
  type Match,
  summarizeMatch,
  winProbabilities,
} from "@games/backgammon-render";
import { useMemo, useState } from "preact/hooks";
import { Button } from "../../../ui/buttons";
import { Notice } from "../../../ui/notice";
import { Review } from "../../../ui/review";
import { readStep } from "../../../work/read-field";
import { useSame } from "../../../work/use-answer";
import { AnalysisCard } from "../analysis-card";
import { Board } from "../board/board";
import { EngineStatus } from "../engine-status";
import type { BoardForm } from "../fields";
import { lookOf } from "../look";
import { LookPanel } from "../look-panel";

import { OpenOrPaste } from "../open-file";
import { openPosition } from "../position/notes";
import { SharePanel } from "../share-panel";
import { lossText } from "../wording";
import { filterOf } from "./filter";
import { MatchPrints } from "./match-prints";
import { MovesCard } from "./moves-card";
import { NoMatch } from "./no-match";
import { RatingsCard } from "./ratings-card";
import { mistakesIn, type Step, stepsOf } from "./steps";
import { type OpenMatch, useMatch } from "./use-match";
import { Verdict } from "./verdict";

// A longer result is set smaller, on two lines, so that a phone shows its score.
const LONGEST_HEADLINE = 22;

function mistakeOf({ number, gameNumber, move, names, errors }: Step) {
  const tell = (error: Decision) =>
    `${describeAction(error, { names })}, and loses ${lossText(error.loss)}.`;
  const { player, loss } = errors[0]!;
  return {
    step: number,
    heading: `Game ${gameNumber}, move ${move}, ${names[player]}: ${gradeLoss(loss)}`,
    account: errors.map(tell).join(" "),
  };
}

function MatchReview({ form, open, match }: { form: BoardForm; open: OpenMatch; match: Match }) {
  const steps = useMemo(() => stepsOf(match), [match]);
  const summary = useMemo(() => summarizeMatch(match), [match]);
  const filter = useSame(filterOf(form.values));
  const mistakes = useMemo(
    () => (open.isAnalyzed ? mistakesIn(steps, filter) : undefined),
    [steps, filter, open.isAnalyzed],
  );
  const chart = useMemo(
    () => ({
      side: match.players.bottom,
      chances: winProbabilities(match)
        .flat()
        .map((top) => (top === null ? undefined : 1 - top)),
      parts: steps.flatMap(({ move, number, gameNumber }) =>
        move === 1 && match.games.length > 1 ? { step: number, text: String(gameNumber) } : [],
      ),
    }),
    [match],
  );

  const wanted = form.values.step || String(mistakes?.[0]?.number ?? 1);
  const { step: at, problem } = readStep(wanted, 1, steps.length);
  const step = steps[at - 1]!;
  const { position, names, notes, action } = step;
  const [looked, setLooked] = useState<{ step: Step; play: string }>();
  function goTo(to: number) {
    setLooked(undefined);
    form.amend({ step: String(to) });
  }

  const plays = notes.analysis?.plays ?? [];
  const made = plays.find(({ played }) => played)?.play ?? action?.play;
  const other = looked?.step === step && looked.play !== made ? looked.play : undefined;
  const best = step.errors.find(({ decision }) => decision === "play")?.best;
  const options = { ...lookOf(form.values), names, play: other ?? action?.play };
  const caption = other === undefined ? step.caption : `Not played: ${other}`;
  return (
    <Review
      noun="move"
      at={at}
      first={1}
      last={steps.length}
      onStep={goTo}
      result={
        summary.result.length > LONGEST_HEADLINE ? (
          <span class="long-result">{summary.result}</span>
        ) : (
          summary.result
        )
      }
      board={<Board position={position} options={options} />}
      verdict={<Verdict step={step} other={other} />}
      chart={chart}
      mistakes={useMemo(() => mistakes?.map(mistakeOf), [mistakes])}
      better={
        best
          ? {
              isShown: other === best,
              onShow: (isShown) => setLooked(isShown ? { step, play: best } : undefined),
            }
          : undefined
      }
      status={!open.isAnalyzed && <EngineStatus job={open.engine} />}
    >
      <Notice problem={problem} warnings={match.warnings} />
      <AnalysisCard
        position={position}
        names={names}
        {...notes}
        shown={options.play}
        onShow={(play) => setLooked({ step, play })}
      />
      <div class="row">
        <Button
          onClick={() => openPosition(form, { position, names, play: options.play, ...notes })}
        >
          Edit this position
        </Button>
        <OpenOrPaste form={form} />
      </div>
      {open.isAnalyzed && <RatingsCard form={form} match={match} />}
      <MovesCard summary={summary} steps={steps} shown={step} onStep={goTo} />
      <MatchPrints
        form={form}
        match={match}
        game={steps.filter(({ game }) => game === step.game)}
        mistakes={mistakes}
      />
      <LookPanel form={form} names={match.players} />
      <SharePanel
        form={form}
        position={position}
        options={{ ...options, caption }}
        notes={notes}
        answer={open.reading}
      />
    </Review>
  );
}

export function MatchView({ form }: { form: BoardForm }) {
  const open = useMatch(form);
  if (!open.match) return <NoMatch form={form} open={open} />;
  return <MatchReview form={form} open={open} match={open.match} />;
}
