import { handicapForScore, scoreForHandicap } from "@games/score-finder";
import { TextField } from "../../ui/fields";
import { Card, HeaderRow, More, ScrollingTable } from "../../ui/layout";
import { LibraryCall, source } from "../../ui/library-call";
import { attempt, type Outcome, problemIn } from "../../work/attempt";
import { readNumber, readWhole } from "../../work/read-field";
import type { FinderForm } from "./fields";
import { Answer, FinderStage } from "./finder-stage";
import { RoundPicker } from "./rounds/round-picker";
import { hasHandicap } from "./rounds/targets";

const NEIGHBORS = [-5, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5];

function NearbyTable({ round, handicap }: { round: string; handicap: number }) {
  const rows = NEIGHBORS.map((by) => ({
    by,
    score: attempt(() => scoreForHandicap(handicap + by, round)).value,
  }));
  return (
    <Card title={`Near handicap ${handicap}`}>
      <ScrollingTable label="Nearby handicaps">
        <HeaderRow cells={["Handicap", "Score"]} />
        <tbody>
          {rows
            .filter(({ score }) => score !== undefined)
            .map(({ by, score }) => (
              <tr key={by} aria-current={by === 0 || undefined}>
                <th scope="row">{Number((handicap + by).toFixed(6))}</th>
                <td>{score}</td>
              </tr>
            ))}
        </tbody>
      </ScrollingTable>
    </Card>
  );
}

type Pair = Readonly<Record<"score" | "handicap", number>>;

const unlessEmpty = (text: string, work: () => Pair): Partial<Outcome<Pair>> =>
  text.trim() ? attempt(work) : {};

export function HandicapView({ form }: { form: FinderForm }) {
  const { handicapRound: round, handicapScore, handicap: typedHandicap } = form.values;
  const { value: earned, problem: scoreProblem } = unlessEmpty(handicapScore, () => {
    const score = Number(readWhole(handicapScore, "score"));
    return { score, handicap: handicapForScore(score, round) };
  });
  const { value: tabled, problem: handicapProblem } = unlessEmpty(typedHandicap, () => {
    const handicap = readNumber(typedHandicap, "handicap");
    return { handicap, score: scoreForHandicap(handicap, round) };
  });
  const roundProblem = problemIn(scoreProblem, "round") ?? problemIn(handicapProblem, "round");
  const [headline, second] = [
    earned && `${earned.score} earns handicap ${earned.handicap}`,
    tabled && `Handicap ${tabled.handicap} scores ${tabled.score}`,
  ].filter(Boolean);
  const calls = [
    earned && `console.log(handicapForScore(${earned.score}, ${source(round)}));`,
    tabled && `console.log(scoreForHandicap(${tabled.handicap}, ${source(round)}));`,
  ];
  const handicaps = [...new Set([earned, tabled].flatMap((pair) => pair?.handicap ?? []))];
  const question = (
    <>
      <RoundPicker only={hasHandicap} {...form.bind("handicapRound", roundProblem)} />
      <div class="columns">
        <TextField
          label="Score"
          keys="numeric"
          hint="For its handicap."
          {...form.bind("handicapScore", roundProblem ? undefined : scoreProblem)}
        />
        <TextField
          label="Handicap"
          hint="For its score."
          {...form.bind("handicap", roundProblem ? undefined : handicapProblem)}
        />
      </div>
    </>
  );
  return (
    <FinderStage
      question={question}
      answer={
        <Answer headline={headline ?? "Enter a score or a handicap"}>
          {second && <b class="second-answer">{second}</b>} By Archery GB’s tables of 2023.
        </Answer>
      }
    >
      {!headline && <p class="awaited">The table will show here.</p>}
      <div class="columns nearby">
        {handicaps.map((handicap) => (
          <NearbyTable key={handicap} round={round} handicap={handicap} />
        ))}
      </div>
      {headline && (
        <More>
          <LibraryCall
            from="@games/score-finder"
            imports={["handicapForScore", "scoreForHandicap"]}
            lines={calls.filter((line) => line !== undefined)}
          />
        </More>
      )}
    </FinderStage>
  );
}
