import {
  type Coords,
  type Game,
  type Move,
  replay,
  replayKnown,
  type Stakes,
} from "@games/carcassonne";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Button } from "../../ui/buttons";
import { Segments } from "../../ui/fields";
import { JobStatus } from "../../ui/job-status";
import { Card, News, Workbench } from "../../ui/layout";
import { Notice } from "../../ui/notice";
import { Stepper } from "../../ui/stepper";
import { readStep } from "../../work/read-field";
import { useJob } from "../../work/use-answer";
import { Board } from "./board";
import type { GameForm } from "./fields";
import { FilesPanel } from "./files-panel";
import { newsOf } from "./news";
import { recordFrom } from "./open-game";
import { Events, ScoreStrip, Scores } from "./score-panels";
import { REVIEW } from "./tasks";
import { GapMarks, gapInWords, TilesLeft, useGaps } from "./tiles-left";
import type { GameStore } from "./use-game";
import { reasonsInWords, VerdictBadge, Verdicts } from "./verdicts";
import { moveName } from "./wording";

const SIDES = { played: "As played", better: "The better move" };

/** The tiles of the features that a reason is about. The move's comes first, as the view follows that. */
function atStake(move: Move, { spots }: Stakes) {
  return { cells: [move, ...spots].map(({ x, y }): Coords => [x, y]) };
}

export function ReviewView({
  form,
  game,
  store,
}: {
  form: GameForm;
  game: Game;
  store: GameStore;
}) {
  const record = store.record!;
  const last = record.moves.length;
  const { step, problem } = readStep(form.values.move || String(last), 0, last);
  const goTo = (to: number) => form.amend({ move: String(to) });
  const shown = useMemo(() => replayKnown(record, { move: step }), [record, step]);
  const gaps = useGaps(shown);
  const [shownEvent, setShownEvent] = useState<number>();
  const [side, setSide] = useState("played");
  useLayoutEffect(() => {
    setShownEvent(undefined);
    setSide("played");
  }, [shown]);

  const job = useJob(REVIEW, record.moves.some((move) => "x" in move) ? record : undefined);
  const judged = job.current?.moves.find(({ number }) => number === step);
  const flawed = judged?.grade === "best" ? undefined : judged;
  const before = useMemo(
    () => flawed && replay(record, { move: step - 1 }).view({ tile: flawed.move.tile }),
    [flawed],
  );
  const better =
    side === "better" && flawed && before
      ? { move: flawed.best, before, feature: atStake(flawed.best, flawed.bestStakes) }
      : undefined;

  const news = useMemo(
    () =>
      newsOf(
        shown,
        shown.names.map(() => "person"),
      ),
    [shown],
  );
  const feature =
    shownEvent !== undefined
      ? shown.events[shownEvent]
      : flawed
        ? atStake(flawed.move, flawed.stakes)
        : news.feature;
  const gap = gaps.isOnBoard && gaps.chosen;
  const stage = (
    <div class="stack board-stage">
      <ScoreStrip game={shown} />
      <Board
        game={better?.before ?? shown}
        highlights={
          better
            ? { preview: better.move, feature: better.feature }
            : { ...gaps.highlights, lastMove: true, feature }
        }
      >
        {gaps.isOnBoard && !better && <GapMarks gaps={gaps} />}
      </Board>
      <News>
        {better
          ? `Not played: ${moveName(better.before, better.move)}.`
          : gap
            ? gapInWords(shown, gap)
            : news.text}
      </News>
    </div>
  );
  const playOn = () =>
    form.update({ view: "play", record: JSON.stringify(recordFrom(shown, record)), move: "" });
  return (
    <Workbench stage={stage}>
      <Card title={step === 0 ? "The start" : `Move ${step} of ${last}`}>
        <Stepper noun="move" at={step} first={0} last={last} onStep={goTo} />
        <Notice problem={problem} />
        {judged && (
          <>
            <Segments
              label="Show"
              options={SIDES}
              disabled={!flawed}
              value={better ? "better" : "played"}
              onChange={setSide}
            />
            <p class="verdict">
              <VerdictBadge {...judged} /> {reasonsInWords(judged, game.names[judged.player]!)}
            </p>
          </>
        )}
        <JobStatus job={job} doing="The expert is reviewing" />
        <Notice problem={job.problem} />
        <div class="row">
          <Button disabled={shown.isOver} onClick={playOn}>
            Play on from here
          </Button>
        </div>
      </Card>
      {job.current && <Verdicts review={job.current} step={step} onStep={goTo} />}
      <Scores game={shown} />
      <Events game={shown} shown={shownEvent} onShow={setShownEvent} />
      <TilesLeft game={shown} gaps={gaps} />
      <FilesPanel record={record} shown={shown} store={store} />
    </Workbench>
  );
}
