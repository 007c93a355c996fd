import type { EndState, RecordedEnd, Shot, Team } from "@games/curling";
import { Segments, Select } from "../../../ui/fields";
import { Card } from "../../../ui/layout";
import { LibraryCall, source } from "../../../ui/library-call";
import { type CurlingForm, type CurlingValues, FORMATS, TEAMS } from "../fields";
import { type Advice, AdviceList } from "./advice";
import { chosenGame, GOALS, LEADS } from "./game-score";
import { recordedThrow } from "./recorded-throw";
import type { TakenUpEnd } from "./taken-up-end";

/** What `bestShots` is asked about an end's next throw, if it has one. A file may give the score. */
export function questionOf(
  state: EndState | undefined,
  recorded: RecordedEnd | undefined,
  values: CurlingValues,
) {
  if (!state?.next) return undefined;
  const { stones, next: team, format, stonesLeft, rules } = state;
  const game = recordedThrow(recorded, { team, format })?.game ?? chosenGame(values, team);
  return {
    stones,
    team,
    format,
    stonesLeft,
    skill: recorded?.skill,
    game,
    noTick: recorded?.noTick,
    rules,
  };
}

export function AdviceCard({
  team,
  advice,
  isFilesScore,
}: {
  team: Team;
  advice: Advice;
  isFilesScore: boolean;
}) {
  const model =
    advice.question?.skill === "machine" ? "Digital Curling’s programs" : "elite curlers";
  return (
    <Card title={`Best shots for ${team}`}>
      <AdviceList advice={advice} />
      <p class="hint">
        Advice finds them. The chances are for the result of the whole end, between teams that throw
        as well as {model} do.{" "}
        {advice.question?.game
          ? `It plays to win at ${isFilesScore ? "the file’s score" : "the score that you chose"}.`
          : "It plays for points, whatever the score."}
      </p>
    </Card>
  );
}

/** Whose throw it is, and how far the end has come. */
export function Situation({
  form,
  end,
  isFilesScore,
}: {
  form: CurlingForm;
  end: TakenUpEnd;
  isFilesScore: boolean;
}) {
  const bind = (name: "team" | "format" | "stonesLeft") => ({
    ...form.bind(name),
    onChange: (text: string) => form.update({ [name]: text, thrown: "0" }),
  });
  return (
    <div class="columns">
      <Segments label="To throw" options={TEAMS} {...bind("team")} />
      {end.state && (
        <Select
          label="This throw"
          options={end.choices}
          {...bind("stonesLeft")}
          value={String(end.state.stonesLeft)}
        />
      )}
      <Select label="Game" options={FORMATS} {...bind("format")} />
      {!isFilesScore && <Select label="Play for" options={GOALS} {...form.bind("playFor")} />}
      {!isFilesScore && form.values.playFor !== "points" && (
        <Select label="Score" options={LEADS} {...form.bind("lead")} />
      )}
    </div>
  );
}

export function ThrowCall(props: {
  state: EndState;
  shot: Shot;
  recorded: RecordedEnd | undefined;
  values: CurlingValues;
}) {
  const { stones, hammer, format, thrown } = props.state;
  const { stones: _stones, ...options } = questionOf(props.state, props.recorded, props.values)!;
  return (
    <LibraryCall
      from="@games/curling"
      imports={["bestShots", "startEnd", "throwStone"]}
      lines={[
        `const stones = ${source(stones)};`,
        `const end = startEnd({ stones, ...${source({ hammer, format, thrown, noTick: options.noTick, rules: options.rules })} });`,
        `console.log(throwStone(end, ${source(props.shot)}).state);`,
        `console.log(bestShots(stones, ${source(options)}));`,
      ]}
    />
  );
}
