import { handicapForScore, scoreForHandicap } from "@games/score-finder";
import { TextField } from "../../ui/fields";
import { Card, FormAndResults, HeaderRow, ScrollingTable } from "../../ui/layout";
import { LibraryCall, source } from "../../ui/library-call";
import { attempt, type Problem, problemIn } from "../../work/attempt";
import { readNumber, readWhole } from "../../work/read-field";
import type { FinderForm } from "./fields";
import { RoundPicker } from "./round-picker";
import { HANDICAP_ROUNDS } from "./targets";

const NEIGHBORS = [-5, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5];

function NearbyTable({ round, handicap }: { round: string; handicap: number }) {
  const rows = NEIGHBORS.map((by) => ({
    by,
    score: attempt(() => scoreForHandicap(handicap + by, round)).value,
  }));
  return (
    <ScrollingTable label="Nearby handicaps">
      <HeaderRow cells={["Handicap", "Table score"]} />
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
  );
}

export function Handicaps({ form }: { form: FinderForm }) {
  const { handicapRound: round, handicapScore, handicap: typedHandicap } = form.values;
  const earned = attempt(() => {
    const score = Number(readWhole(handicapScore, "score"));
    return { score, handicap: handicapForScore(score, round) };
  });
  const tabled = attempt(() => {
    const handicap = readNumber(typedHandicap, "handicap");
    return { handicap, score: scoreForHandicap(handicap, round) };
  });
  const roundProblem = problemIn(earned.problem, "round") ?? problemIn(tabled.problem, "round");
  const own = (problem: Problem | undefined) => (roundProblem ? undefined : problem);
  const fields = (
    <Card title="Archery GB handicap">
      <RoundPicker options={HANDICAP_ROUNDS} {...form.bind("handicapRound", roundProblem)} />
      <TextField
        label="Score"
        keys="numeric"
        {...form.bind("handicapScore", own(earned.problem))}
      />
      <TextField
        label="Handicap"
        hint="For the score that the 2023 tables expect."
        {...form.bind("handicap", own(tabled.problem))}
      />
    </Card>
  );
  const calls = [
    earned.value && `console.log(handicapForScore(${earned.value.score}, ${source(round)}));`,
    tabled.value && `console.log(scoreForHandicap(${tabled.value.handicap}, ${source(round)}));`,
  ];
  return (
    <FormAndResults form={fields}>
      <div class="columns handicaps">
        {earned.value && (
          <Card title="From the score">
            <p class="headline" role="status">
              {earned.value.score} earns handicap {earned.value.handicap}
            </p>
            <NearbyTable round={round} handicap={earned.value.handicap} />
          </Card>
        )}
        {tabled.value && (
          <Card title="From the handicap">
            <p class="headline" role="status">
              Handicap {tabled.value.handicap} scores {tabled.value.score}
            </p>
            <NearbyTable round={round} handicap={tabled.value.handicap} />
          </Card>
        )}
      </div>
      <LibraryCall
        from="@games/score-finder"
        imports={["handicapForScore", "scoreForHandicap"]}
        lines={calls.filter((line) => line !== undefined)}
      />
    </FormAndResults>
  );
}
