import {
  describeRepeats,
  describeVerdict,
  type GameRecord,
  type ReviewedMove,
  replay,
  replayKnown,
} from "@games/carcassonne";
import { useMemo, useState } from "preact/hooks";
import { useKeptJob } from "../../../documents/kept";
import { Button } from "../../../ui/buttons";
import { capitalised } from "../../../ui/format";
import { JobStatus } from "../../../ui/job-status";
import { Notice } from "../../../ui/notice";
import { Review } from "../../../ui/review";
import { readStep } from "../../../work/read-field";
import { Board, lastCell } from "../board/board";
import { GainMarks, WarningsNote } from "../board/marks";
import { COSTLIEST } from "../fields";
import { newsOf } from "../news";
import { recordFrom } from "../open-game";
import { useInspection } from "../panel/inspection";
import { Settings, Warnings } from "../panel/settings";
import { OpenButtons } from "../setup/open-buttons";
import type { Sitting } from "../sitting";
import { REVIEW } from "../tasks";
import { resultName, scoresName, standingName } from "../wording";
import { sceneOfFault } from "./move-scene";
import { faultsOf, Summary, Verdict } from "./verdicts";

export function ReviewView({ sitting }: { sitting: Sitting }) {
  const { form, game, record } = sitting;
  const { values } = form;
  const { names } = game;
  const hasMoves = record.moves.some((move) => "x" in move);
  const job = useKeptJob(form, "review", REVIEW, hasMoves ? record : undefined);
  const review = job.current;
  const player = names[Number(values.player) - 1] ? Number(values.player) - 1 : undefined;
  const faults = review && faultsOf(review, player);

  const last = record.moves.length;
  const asked = values.move === COSTLIEST ? faults?.[0]?.number : values.move;
  const { step, problem } = readStep(String(asked || last), 0, last);
  const shown = useMemo(() => replayKnown(record, { move: step }), [record, step]);
  const news = useMemo(() => newsOf(shown), [shown]);
  const inspection = useInspection(shown);
  const [betterAt, setBetterAt] = useState<number>();
  const isBetterShown = betterAt === step;

  const judged = review?.moves.find(({ number }) => number === step);
  const flawed = judged?.grade === "best" ? undefined : judged;
  const before = useMemo(
    () => flawed && replay(record, { move: step - 1 }).view({ tile: flawed.move.tile }),
    [flawed],
  );
  const fault =
    flawed && before && !inspection.scene ? sceneOfFault(before, flawed, isBetterShown) : undefined;
  const scene = inspection.scene ??
    fault ?? {
      highlights: { lastMove: true, feature: news },
      subject: { cells: shown.isOver ? [] : [lastCell(shown)] },
      marks: <GainMarks gains={news.gains} />,
    };
  const notes = (
    <>
      <span>{step === 0 ? "The start" : `Move ${step} of ${last}`}</span>
      <WarningsNote count={sitting.warnings.length} />
    </>
  );

  const verdict = judged ? (
    <Verdict
      judged={judged}
      name={names[judged.player]!}
      isBetterShown={!!fault && isBetterShown}
    />
  ) : (
    `${scoresName(shown)}. ${news.text}`
  );

  function goTo(move: number) {
    setBetterAt(undefined);
    form.amend({ move: String(move) });
  }

  function showBetter(isShown: boolean) {
    inspection.end();
    setBetterAt(isShown ? step : undefined);
  }

  // A game that stands at this move goes on as itself, unless tiles would have to be made up for it.
  const isPresent = step === last && !sitting.lacksDeck;
  const { seats, dealt } = values;
  const playFrom = (start: GameRecord) =>
    form.open("play", { record: JSON.stringify(start), seats, dealt });

  function tryAgain({ move }: ReviewedMove) {
    const start = replayKnown(record, { move: step - 1 });
    if (!start.tileInHand) start.draw(move.tile);
    playFrom(recordFrom(start, record));
  }

  return (
    <Review
      noun="move"
      at={step}
      first={0}
      last={last}
      onStep={goTo}
      result={game.isOver ? resultName(game) : standingName(game)}
      board={
        <Board
          game={fault ? before! : shown}
          highlights={scene.highlights}
          subject={scene.subject}
          notes={notes}
          inset={fault?.inset}
        >
          {scene.marks}
        </Board>
      }
      verdict={inspection.scene?.line ?? verdict}
      chart={{ side: names[player ?? 0]!, chances: review?.players[player ?? 0]?.chances ?? [] }}
      mistakes={faults?.map((move) => ({
        step: move.number,
        heading: `Move ${move.number}, ${names[move.player]}`,
        account: `${capitalised(describeVerdict(move))}. ${describeRepeats(move)}`,
      }))}
      better={flawed && { isShown: isBetterShown, onShow: showBetter }}
      status={
        job.problem ? <Notice problem={job.problem} /> : <JobStatus job={job} doing="Reviewing" />
      }
    >
      <Notice problem={problem} />
      <Warnings sitting={sitting} />
      <div class="row">
        {flawed && (
          <Button once onClick={() => tryAgain(flawed)}>
            Try this move again
          </Button>
        )}
        {isPresent ? (
          <Button onClick={() => form.show("play")}>Back to the game</Button>
        ) : (
          <Button once onClick={() => playFrom(recordFrom(shown, record))}>
            Play on from here
          </Button>
        )}
        <OpenButtons form={form} />
      </div>
      {review && faults && <Summary form={form} record={record} review={review} faults={faults} />}
      {inspection.lists}
      <Settings sitting={sitting} shown={shown} />
    </Review>
  );
}
