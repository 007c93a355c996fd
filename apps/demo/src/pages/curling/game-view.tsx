import {
  type EndScore,
  type GameResult,
  type Ratio,
  renderScoreboard,
  teams,
  winCurve,
} from "@games/curling";
import { percent } from "@games/internal/numbers";
import { Button, DownloadPicture } from "../../ui/buttons";
import { Select, TextField } from "../../ui/fields";
import { Card, Fold, HeaderRow, ScrollingTable, Workbench } from "../../ui/layout";
import { LibraryCall, source } from "../../ui/library-call";
import { Notice } from "../../ui/notice";
import { Picture } from "../../ui/picture";
import { problemIn } from "../../work/attempt";
import { useLastGood } from "../../work/use-last-good";
import { type CurlingForm, DEFAULTS, FORMATS } from "./fields";
import { endsText, FORFEITS, HAMMERS, RESULTS, scoredGame } from "./line-score";
import { PasteGame } from "./paste-game";

// Larger ends are rare enough to be typed.
const COMMON_POINTS = [1, 2, 3, 4, 5];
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

export function GameView({ form }: { form: CurlingForm }) {
  const scored = scoredGame(form.values);
  const { game, result } = useLastGood(scored.value, () => scoredGame(DEFAULTS).value!);
  const { names, nextHammer, winner } = result;
  const svg = renderScoreboard(game);
  const redChance = winCurve(game).at(-1);
  const isClosed = !scored.value || result.isOver;
  const setEnds = (ends: readonly EndScore[]) => form.update({ ends: endsText(ends) });
  const add = (end: EndScore) => setEnds([...game.ends, end]);
  const ownField = problemIn(scored, "scheduledEnds", "powerPlayEnds", "forfeitedBy");

  const stage = (
    <>
      <div class={scored.value ? undefined : "stale"}>
        <Picture svg={svg} class="framed" />
      </div>
      <div class="card" role="status">
        <p class="headline">
          {names.red} {result.totals.red}, {names.yellow} {result.totals.yellow}
        </p>
        <p class="hint">
          {winner || !nextHammer || typeof redChance !== "number"
            ? result.summary
            : `${names[nextHammer]} has the hammer. ${names.red} wins ${percent(redChance, { isEstimate: true })} of such games.`}
        </p>
      </div>
    </>
  );
  return (
    <Workbench stage={stage}>
      <Card title={result.isOver ? "The game is over" : `End ${game.ends.length + 1}`}>
        {teams.map((team) => (
          <div key={team} class={`points ${team}`}>
            <span>{names[team]}</span>
            {COMMON_POINTS.map((points) => (
              <Button
                key={points}
                label={`${names[team]} scores ${points}`}
                disabled={isClosed}
                onClick={() => add(team === "red" ? [points, 0] : [0, points])}
              >
                {points}
              </Button>
            ))}
          </div>
        ))}
        <div class="row">
          <Button disabled={isClosed} onClick={() => add([0, 0])}>
            Blank
          </Button>
          <Button disabled={isClosed} onClick={() => add(["X", "X"])}>
            Conceded
          </Button>
          <Button
            disabled={!scored.value || game.ends.length === 0}
            onClick={() => setEnds(game.ends.slice(0, -1))}
          >
            Undo
          </Button>
          <Button
            onClick={() =>
              confirm("Clear this game’s ends?") &&
              form.update({ ends: "", powerPlayEnds: "", forfeitedBy: "", result: "" })
            }
          >
            New game
          </Button>
        </div>
        <TextField
          label="Ends"
          mono
          hint="Red’s points first, such as 0-2 1-0 X."
          {...form.bind("ends", ownField ? undefined : scored.problem)}
        />
        <Notice warnings={result.warnings} />
      </Card>
      <Card title="Teams and rules">
        <div class="columns">
          <TextField label="Red’s name" {...form.bind("redName")} />
          <TextField label="Yellow’s name" {...form.bind("yellowName")} />
          <Select label="First hammer" options={HAMMERS} {...form.bind("firstHammer")} />
          <TextField
            label="Scheduled ends"
            keys="numeric"
            {...form.bind("scheduledEnds", problemIn(scored, "scheduledEnds"))}
          />
          <Select label="Game" options={FORMATS} {...form.bind("format")} />
          <Select
            label="Forfeited by"
            options={FORFEITS}
            {...form.bind("forfeitedBy", problemIn(scored, "forfeitedBy"))}
          />
          <Select label="Official result" options={RESULTS} {...form.bind("result")} />
          {form.values.format === "doubles" && (
            <TextField
              label="Power play ends"
              {...form.bind("powerPlayEnds", problemIn(scored, "powerPlayEnds"))}
            />
          )}
        </div>
      </Card>
      <Statistics {...result} />
      <PasteGame form={form} />
      <Fold title="Download the picture">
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
    </Workbench>
  );
}
