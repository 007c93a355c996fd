import {
  callShot,
  type EndOptions,
  type EndState,
  type Shot,
  type ShotAdvice,
} from "@games/curling";
import { percent, signed } from "@games/internal/numbers";
import { Button } from "../../ui/buttons";
import { capitalised } from "../../ui/format";
import { JobStatus } from "../../ui/job-status";
import { Notice } from "../../ui/notice";
import { isSame } from "../../work/is-same";
import { useJob } from "../../work/use-answer";
import { shotFields } from "./shot";
import { BEST_SHOTS } from "./tasks";

const RAREST_SHOWN = 0.005;

const estimate = (chance: number) => percent(chance, { isEstimate: true });

/** What `bestShots` is asked about an end's next throw, if it has one. */
export function questionOf(state: EndState | undefined, options: EndOptions) {
  if (!state?.next) return undefined;
  const { stones, next: team, format, stonesLeft } = state;
  return { stones, team, format, stonesLeft, ...options };
}

function worthInWords({ outcomes, expectedPoints, winProbability }: ShotAdvice): string {
  if (winProbability !== null) return `Wins the game ${estimate(winProbability)} of the time.`;
  const chances = outcomes
    .filter(({ chance }) => chance >= RAREST_SHOWN)
    .map(({ points, chance }) => `${signed(points, { minus: "−" })} in ${estimate(chance)}`);
  return `${signed(expectedPoints, { decimals: 2, minus: "−" })} on average: ${chances.join(", ")}.`;
}

interface Props {
  /** The button's words. */
  readonly children: string;
  readonly question: ReturnType<typeof questionOf>;
  readonly chosen: Shot | undefined;
  onPick(shot: Shot): void;
}

export function BestShots({ children, question, chosen, onPick }: Props) {
  const job = useJob(BEST_SHOTS, question, "when asked");
  const isChosen = (shot: Shot) => isSame(chosen && shotFields(chosen), shotFields(shot));
  return (
    <>
      <div class="row">
        <Button disabled={!question || job.status === "running"} onClick={job.ask}>
          {children}
        </Button>
      </div>
      <JobStatus job={job} doing="Searching" />
      <Notice problem={job.problem} />
      {question && job.current && (
        <ol class="picks" aria-label="Best shots">
          {job.current.map((advice, index) => (
            <li key={index}>
              <Button pressed={isChosen(advice.shot)} onClick={() => onPick(advice.shot)}>
                {capitalised(advice.description)}
                <span class="hint">{callShot(question.stones, advice.shot).text}</span>
                <span class="hint">{worthInWords(advice)}</span>
              </Button>
            </li>
          ))}
        </ol>
      )}
    </>
  );
}
