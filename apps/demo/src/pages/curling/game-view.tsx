import {
  type EndScore,
  type GameResult,
  type LineScore,
  type Ratio,
  renderScoreboard,
  winCurve,
} from "@games/curling";
import { percent } from "@games/internal/numbers";
import { useLayoutEffect, useState } from "preact/hooks";
import { Button, DownloadPicture } from "../../ui/buttons";
import { Select, TextField } from "../../ui/fields";
import { Card, Fold, HeaderRow, ScrollingTable, Workbench } from "../../ui/layout";
import { LibraryCall, source } from "../../ui/library-call";
import { Notice } from "../../ui/notice";
import { Picture } from "../../ui/picture";
import { Result } from "../../ui/result";
import { useMedia } from "../../ui/use-media";
import { type Problem, problemIn } from "../../work/attempt";
import { useAnswer } from "../../work/use-answer";
import { type CurlingForm, FORMATS, NO_ENDS, PAGE } from "./fields";
import { endsText, FORFEITS, HAMMERS, RESULTS, scoredGame } from "./line-score";
import { PasteGame } from "./paste-game";
import { ScoreButtons } from "./score-buttons";
import { Scoreboard } from "./scoreboard";

const STATISTICS = {
  hammer: "Hammer efficiency",
  force: "Force efficiency",
  steal: "Steal efficiency",
  stealDefense: "Steal defence",
} as const;

const ratio = ({ count, of, rate }: Ratio) =>
  rate === null ? "–" : `${count} of ${of}, ${percent(rate)}`;

function Statistics({ names, efficiencies }: GameResult) {
  if (!efficiencies) return null;
  return (
    <Card title="Statistics">
      <ScrollingTable label="Efficiencies">
        <HeaderRow cells={["Measure", names.red, names.yellow]} />
        <tbody>
          {(Object.keys(STATISTICS) as (keyof typeof STATISTICS)[]).map((key) => (
            <tr key={key}>
              <th scope="row">{STATISTICS[key]}</th>
              <td>{ratio(efficiencies.red[key])}</td>
              <td>{ratio(efficiencies.yellow[key])}</td>
            </tr>
          ))}
        </tbody>
      </ScrollingTable>
    </Card>
  );
}

function outlookOf(game: LineScore, { names, nextHammer, summary }: GameResult): string {
  const redChance = winCurve(game).at(-1);
  if (!nextHammer || typeof redChance !== "number") return summary;
  const wins = percent(redChance, { isEstimate: true });
  return `${names[nextHammer]} has the hammer. ${names.red} wins ${wins} of such games.`;
}

const RULE_FIELDS = ["scheduledEnds", "powerPlayEnds", "forfeitedBy", "result"];

function Rules({ form, problem }: { form: CurlingForm; problem: Problem | undefined }) {
  const bind = (name: keyof CurlingForm["values"]) => form.bind(name, problemIn(problem, name));
  return (
    <Card title="Teams and rules">
      <div class="columns">
        <TextField label="Red’s name" {...bind("redName")} />
        <TextField label="Yellow’s name" {...bind("yellowName")} />
        <Select label="First hammer" options={HAMMERS} {...bind("firstHammer")} />
        <TextField label="Scheduled ends" keys="numeric" {...bind("scheduledEnds")} />
        <Select label="Game" options={FORMATS} {...bind("format")} />
        <Select label="Forfeited by" options={FORFEITS} {...bind("forfeitedBy")} />
        <Select label="Official result" options={RESULTS} {...bind("result")} />
        {form.values.format === "doubles" && (
          <TextField label="Power play ends" {...bind("powerPlayEnds")} />
        )}
      </div>
    </Card>
  );
}

export function GameView({ form }: { form: CurlingForm }) {
  const scored = useAnswer(scoredGame(form.values));
  const { game, result } = scored.value ?? scoredGame(PAGE.defaults).value!;
  const { names, totals } = result;
  const isNarrow = useMedia("(width < 44rem)");
  const [correcting, setCorrecting] = useState<number>();
  useLayoutEffect(() => setCorrecting(undefined), [form.values.ends]);
  const choose = (end: number) => setCorrecting(end === correcting ? undefined : end);

  function setEnds(ends: readonly EndScore[]) {
    form.update({ ends: endsText(ends) });
    setCorrecting(undefined);
  }

  const picture = <Picture svg={renderScoreboard(game)} class="framed" />;
  const stage = (
    <Result of={scored}>
      {isNarrow ? <Scoreboard game={game} chosen={correcting} onChoose={choose} /> : picture}
      <div class="card" role="status">
        <p class="headline">
          {names.red} {totals.red}, {names.yellow} {totals.yellow}
        </p>
        <p class="hint">{outlookOf(game, result)}</p>
        <Notice warnings={form.note ? [{ message: form.note }] : []} />
      </div>
    </Result>
  );
  const next = result.isOver ? "The game is over" : `End ${game.ends.length + 1}`;
  const earlier = game.ends.map((end, at) => [at, `End ${at + 1}: ${endsText([end])}`]);
  return (
    <Workbench stage={stage}>
      <Card title={correcting === undefined ? next : `Correct end ${correcting + 1}`}>
        <ScoreButtons
          game={game}
          names={names}
          end={correcting ?? game.ends.length}
          disabled={scored.isOld || (result.isOver && correcting === undefined)}
          onScore={setEnds}
        />
        <div class="row ends-aligned">
          <Select
            label="Correct an earlier end"
            options={{ ...Object.fromEntries(earlier), "": "None" }}
            disabled={scored.isOld || earlier.length === 0}
            value={String(correcting ?? "")}
            onChange={(end) => setCorrecting(end ? Number(end) : undefined)}
          />
          <Button onClick={() => form.update(NO_ENDS)}>New game</Button>
        </div>
        <TextField
          label="Ends"
          mono
          hint="Red’s points first, such as 0-2 1-0 X."
          {...form.bind(
            "ends",
            problemIn(scored.problem, ...RULE_FIELDS) ? undefined : scored.problem,
          )}
        />
        <Notice warnings={scored.current?.result.warnings} />
      </Card>
      <Rules form={form} problem={scored.problem} />
      <PasteGame form={form} />
      <Result of={scored} unlabelled>
        <Statistics {...result} />
        <Fold title="Download the picture">
          {isNarrow && picture}
          <div class="row">
            <DownloadPicture name="game" svg={() => renderScoreboard(game, { width: 1520 })} />
          </div>
        </Fold>
        <LibraryCall
          from="@games/curling"
          imports={["renderScoreboard", "scoreGame"]}
          lines={[
            `const game = ${source(game)};`,
            "console.log(scoreGame(game).totals);",
            "const svg = renderScoreboard(game);",
          ]}
        />
      </Result>
    </Workbench>
  );
}
