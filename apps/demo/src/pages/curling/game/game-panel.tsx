import { type GameResult, type LineScore, type Ratio, teams } from "@games/curling";
import { percent } from "@games/internal/numbers";
import { Button, ConfirmButton } from "../../../ui/buttons";
import { Select, TextField } from "../../../ui/fields";
import { Card, Fold, HeaderRow, ScrollingTable } from "../../../ui/layout";
import { Notice } from "../../../ui/notice";
import { usePanel } from "../../../ui/panel";
import { type Problem, problemIn } from "../../../work/attempt";
import { type CurlingForm, FORMATS, type Name } from "../fields";
import { endsText } from "./ends";
import { FORFEITS, HAMMERS, RESULTS } from "./line-score";

const STATISTICS = {
  hammer: "Hammer efficiency",
  force: "Force efficiency",
  steal: "Steal efficiency",
  stealDefense: "Steal defence",
} as const;

const ratio = ({ count, of, rate }: Ratio) =>
  rate === null ? "–" : `${count} of ${of}, ${percent(rate)}`;

export function Statistics({ names, efficiencies }: GameResult) {
  if (!efficiencies) return <p class="hint">These need the first hammer.</p>;
  return (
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
  );
}

export function Rules({ form, problem }: { form: CurlingForm; problem: Problem | undefined }) {
  const bind = (name: Name) => form.bind(name, problemIn(problem, name));
  return (
    <Card title="Teams and rules">
      <div class="columns">
        <TextField label="Red’s name" {...bind("redName")} />
        <TextField label="Yellow’s name" {...bind("yellowName")} />
        <Select label="First hammer" options={HAMMERS} {...bind("firstHammer")} />
        <TextField label="Scheduled ends" keys="numeric" {...bind("scheduledEnds")} />
        <Select label="Game" options={FORMATS} {...bind("format")} />
        {form.values.format === "doubles" && (
          <TextField label="Power play ends" {...bind("powerPlayEnds")} />
        )}
      </div>
    </Card>
  );
}

interface EndingProps {
  readonly form: CurlingForm;
  readonly game: LineScore;
  readonly result: GameResult;
  /** Whether the game can be ended now. */
  readonly isOpen: boolean;
}

/** A concession, a forfeit, and a result that the ends do not give. */
export function Ending({ form, game, result: { names, totals }, isOpen }: EndingProps) {
  const { forfeitedBy, result } = form.values;
  const isLevel = totals.red === totals.yellow;
  const behind = names[totals.red < totals.yellow ? "red" : "yellow"];
  const { tie: _tie, ...wins } = RESULTS;
  return (
    <Fold title="End the game early" open={Boolean(forfeitedBy || result)}>
      <div class="row">
        <ConfirmButton
          question={`Does ${behind} concede?`}
          yes="Concede"
          disabled={!isOpen || isLevel}
          onConfirm={() => form.update({ ends: endsText([...game.ends, ["X", "X"]]) })}
        >
          {isLevel ? "The team behind concedes" : `${behind} concedes`}
        </ConfirmButton>
        {teams.map((team) => (
          <ConfirmButton
            key={team}
            question={`Does ${names[team]} forfeit the game?`}
            yes="Forfeit"
            disabled={team === forfeitedBy}
            onConfirm={() => form.update({ forfeitedBy: team })}
          >
            {names[team]} forfeits
          </ConfirmButton>
        ))}
        {forfeitedBy && (
          <Button onClick={() => form.update({ forfeitedBy: "" })}>Take back the forfeit</Button>
        )}
      </div>
      {!Object.hasOwn(FORFEITS, forfeitedBy) && (
        <Notice problem={`The link has a forfeit by “${forfeitedBy}”, which is no team.`} />
      )}
      <Select
        label="Official result"
        hint="Where the ends do not give it. A tie needs a level score."
        options={isLevel || result === "tie" ? RESULTS : wins}
        {...form.bind("result")}
      />
    </Fold>
  );
}

/** Leads to the names and the first hammer, which a scorer needs first and the closed sheet hides. */
export function SetUpButton() {
  const { setOpen } = usePanel();
  return (
    <span class="set-up">
      <Button onClick={() => setOpen(true)}>Names and hammer</Button>
    </span>
  );
}
