import type { EndState, RecordedEnd, Shot, Team } from "@games/curling";
import { Segments, Select } from "../../../ui/fields";
import { Card } from "../../../ui/layout";
import { LibraryCall, source } from "../../../ui/library-call";
import { type CurlingForm, FORMATS, TEAMS } from "../fields";
import { type Advice, AdviceList } from "./advice";
import { recordedThrow } from "./recorded-throw";
import type { TakenUpEnd } from "./taken-up-end";

/** What `bestShots` is asked about an end's next throw, if it has one. A file may give the score. */
export function questionOf(state: EndState | undefined, recorded: RecordedEnd | undefined) {
  if (!state?.next) return undefined;
  const { stones, next: team, format, stonesLeft, rules } = state;
  const game = recordedThrow(recorded, { team, format })?.game;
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

export function AdviceCard({ team, advice }: { team: Team; advice: Advice }) {
  const model =
    advice.question?.skill === "machine" ? "Digital Curling’s programs" : "elite curlers";
  return (
    <Card title={`Best shots for ${team}`}>
      <AdviceList advice={advice} />
      <p class="hint">
        Advice finds them. The chances are for the result of the whole end, between teams that throw
        as well as {model} do.{" "}
        {advice.question?.game
          ? "It plays to win at the file’s score."
          : "It plays for points, whatever the score."}
      </p>
    </Card>
  );
}

/** Whose throw it is, and how far the end has come. */
export function Situation({ form, end }: { form: CurlingForm; end: TakenUpEnd }) {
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
    </div>
  );
}

export function ThrowCall(props: {
  state: EndState;
  shot: Shot;
  recorded: RecordedEnd | undefined;
}) {
  const { stones, hammer, format, thrown } = props.state;
  const { stones: _stones, ...options } = questionOf(props.state, props.recorded)!;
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
