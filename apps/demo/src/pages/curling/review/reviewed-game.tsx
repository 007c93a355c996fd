import { describeTurningPoints, type ReviewedShot, scoreGame } from "@games/curling";
import { percentChance } from "@games/internal/numbers";
import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { TextArea } from "../../../ui/fields";
import { JobStatus } from "../../../ui/job-status";
import { Card } from "../../../ui/layout";
import { Notice } from "../../../ui/notice";
import { Result } from "../../../ui/result";
import { Review } from "../../../ui/review";
import { readStep } from "../../../work/read-field";
import type { Job } from "../../../work/use-answer";
import type { CurlingForm } from "../fields";
import { GamePicker } from "../files/game-picker";
import { FROM_STONES, readNotes } from "../files/notes";
import { Reading } from "../files/reading";
import { Scoreboard } from "../game/scoreboard";
import { turnedTo } from "./games";
import type { Reviewed } from "./review";
import { Pages, Totals } from "./review-panel";
import { ShotIce } from "./shot-ice";

const UNOFFICIAL =
  "This score is read from the stones, which is wrong in about one end of ten. Enter the official one to be sure.";

/** A team's name does not tell which stones are its own. */
const Color = ({ team }: ReviewedShot) => (
  <span class={`stone-color ${team}`} role="img" aria-label={`With ${team}:`} />
);

const forRed = ({ team }: ReviewedShot, { winProbability }: ReviewedShot["after"]) =>
  team === "red" ? winProbability : 1 - winProbability;

function shotInWords(shot: ReviewedShot, team: string) {
  const { end, number, player, name, before, after, isDoubtful } = shot;
  const [from, to] = [before, after].map(({ winProbability }) => percentChance(winProbability));
  return (
    <p>
      <Color {...shot} />
      <b>
        End {end}, shot {number}, {[team, player].filter(Boolean).join(", ")}: {name}.
      </b>{" "}
      The chance of winning went from {from} to {to}.{isDoubtful && " The log is doubtful here."}
    </p>
  );
}

interface Props {
  readonly form: CurlingForm;
  readonly job: Job<Reviewed>;
  readonly reviewed: Reviewed;
  /** The controls that choose the log. */
  readonly children: ComponentChildren;
}

export function ReviewedGame({ form, job, reviewed, children }: Props) {
  const { values } = form;
  const { review, number, games, count } = reviewed;
  const { shots, turningPoints } = review;
  const { names, summary } = scoreGame(review.lineScore);
  const mistakes = describeTurningPoints(review)
    .map((words, at) => ({ ...words, step: words.shotIndex + 1, point: turningPoints[at]! }))
    .sort((a, b) => a.point.gain.winProbability - b.point.gain.winProbability);
  const { step, problem } = readStep(
    values.shot || String(mistakes[0]?.step ?? 1),
    1,
    shots.length,
  );
  const shot = shots[step - 1]!;
  const mistake = mistakes.find((one) => one.step === step);
  const [betterAt, setBetterAt] = useState<ReviewedShot>();
  const isBetter = Boolean(mistake) && betterAt === shot;

  const notes = useMemo(() => readNotes(values.notes), [values.notes]);
  const lacksPoints = notes.some(({ game, code }) => game === number && code === FROM_STONES.code);
  const isUnofficial = (reviewed.isScoreFromStones || lacksPoints) && !reviewed.hasOfficialScore;
  const doubt = isUnofficial ? "Unofficial: " : "";
  const result = (
    <>
      <small class="unofficial">{doubt}</small>
      {summary}
    </>
  );

  // While another game is being reviewed, the fields are already that game's.
  const open = Number(values.logGame) || number;
  const picker = count > 1 && (
    <GamePicker
      {...{ games, count }}
      chosen={open}
      onPick={(to) => form.amend(turnedTo(values, open, to, reviewed.isScoreShared))}
    />
  );
  return (
    <Review
      noun="shot"
      at={step}
      first={1}
      last={shots.length}
      onStep={(to) => job.isOld || form.amend({ shot: String(to) })}
      result={job.isOld ? (job.status === "running" ? "Reviewing…" : "No review") : result}
      board={
        <Result of={job}>
          <ShotIce
            review={review}
            step={step}
            better={isBetter ? mistake!.point : undefined}
            corner={picker}
          />
        </Result>
      }
      verdict={
        job.isOld ? null : mistake ? (
          <p>
            <Color {...shot} />
            <b>{isBetter ? "Better:" : `${mistake.heading}.`}</b>{" "}
            {isBetter ? mistake.point.betterCall.text : mistake.advice}
          </p>
        ) : (
          shotInWords(shot, names[shot.team])
        )
      }
      chart={{
        side: names.red,
        chances: shots.map((one) => forRed(one, one.after)),
        parts: shots.flatMap(({ end }, at) =>
          shots[at - 1]?.end === end ? [] : { step: at + 1, text: String(end) },
        ),
      }}
      mistakes={job.isOld ? undefined : mistakes}
      better={
        mistake && {
          isShown: isBetter,
          onShow: (isShown) => setBetterAt(isShown ? shot : undefined),
        }
      }
      status={<JobStatus job={job} doing="Reviewing" />}
    >
      <Card title={review.title ?? "The score"}>
        <Result of={job} unlabelled>
          <Scoreboard game={review.lineScore} />
          <Notice
            problem={job.isOld ? undefined : problem}
            warnings={isUnofficial ? [{ message: UNOFFICIAL }] : []}
          />
        </Result>
        <TextArea
          label="Official score"
          rows={2}
          hint="Red’s points first, as in 0-2 2-0, or a row for each team with its name."
          {...form.bind("officialScore", job.current?.scoreProblem)}
        />
        <Reading notes={values.notes} game={open} remarks={job.current} />
      </Card>
      <Result of={job} unlabelled>
        <Totals review={review} />
        <Pages
          review={review}
          end={shot.end}
          unofficial={isUnofficial ? doubt + summary : undefined}
        />
      </Result>
      {children}
    </Review>
  );
}
