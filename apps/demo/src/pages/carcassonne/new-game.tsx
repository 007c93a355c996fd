import { Game, otherEditions, type Rules, renderFigure, type SetName } from "@games/carcassonne";
import { Button } from "../../ui/buttons";
import { Checkbox, Segments, Select, TextField } from "../../ui/fields";
import { Card } from "../../ui/layout";
import { Notice } from "../../ui/notice";
import { Picture } from "../../ui/picture";
import { attempt, problemIn } from "../../work/attempt";
import { readChoice, readWhole, readWords } from "../../work/read-field";
import type { GameForm } from "./fields";
import { SEATS, type Seat } from "./seats";
import type { GameStore } from "./use-game";

const PLAYER_COUNTS = { 2: "2", 3: "3", 4: "4", 5: "5", 6: "6" };
const EXPANSIONS = {
  river: "The River",
  "river-2021": "The 2021 River, whose lake has a monastery",
  abbot: "The Abbot",
  "inns-cathedrals": "Inns & Cathedrals",
  "traders-builders": "Traders & Builders",
};
const RULES = {
  "no-farmers": "No farmers, as for a first game",
  "two-tile-city": "A two-tile city scores 2, as in older editions",
  "starter-loses": "The first player loses a tie",
  "plain-inns": "Unfinished inns and cathedrals still score, as in the 2025 edition",
};

function defaultName(seats: readonly Seat[], index: number): string {
  const seat = seats[index]!;
  const isAlone = seats.filter((other) => other === seat).length === 1;
  if (seat === "person") return isAlone ? "You" : `Player ${index + 1}`;
  return isAlone ? SEATS[seat] : `${SEATS[seat]} ${index + 1}`;
}

function rulesOf(chosen: readonly string[]): Rules {
  return {
    ...(chosen.includes("no-farmers") && { farmers: false }),
    ...(chosen.includes("two-tile-city") && { twoTileCity: 2 }),
    ...(chosen.includes("starter-loses") && { tie: "starter-loses" }),
    ...(chosen.includes("plain-inns") && { innsAtEnd: "plain" }),
  };
}

/** Two editions of one expansion exclude each other. */
const choiceOf = (key: string) => otherEditions[key as SetName] ?? key;

function Ticks(props: {
  form: GameForm;
  name: "sets" | "rules";
  legend: string;
  options: Record<string, string>;
}) {
  const { form, name, legend, options } = props;
  const ticked = readWords(form.values[name]);
  const set = (key: string, on: boolean) =>
    form.update({
      [name]: [
        ...ticked.filter((other) => choiceOf(other) !== choiceOf(key)),
        ...(on ? [key] : []),
      ].join(),
    });
  return (
    <fieldset class="field">
      <legend>{legend}</legend>
      {Object.entries(options).map(([key, label]) => (
        <Checkbox
          key={key}
          label={label}
          checked={ticked.includes(key)}
          onChange={(on) => set(key, on)}
        />
      ))}
    </fieldset>
  );
}

export function NewGame({
  form,
  store,
  isAtTable,
}: {
  form: GameForm;
  store: GameStore;
  isAtTable: boolean;
}) {
  const { values } = form;
  const listed = values.players.split(",");
  const seatsFor = (count: number) =>
    Array.from({ length: count }, (_, at) =>
      isAtTable ? "person" : readChoice(listed[at] ?? "expert-3", SEATS),
    );
  const seats = seatsFor(Math.min(Math.max(listed.length, 2), 6));
  const typed = values.names.split("\n");
  const sets = readWords(values.sets) as SetName[];

  const make = () =>
    new Game({
      names: seats.map((_, at) => typed[at]?.trim() || defaultName(seats, at)),
      sets: [...new Set<SetName>(["base", ...sets])],
      rules: rulesOf(readWords(values.rules)),
      ...(isAtTable
        ? { draws: "manual" }
        : { seed: values.seed ? Number(readWhole(values.seed, "seed")) : undefined }),
    });
  const { value: game, problem } = attempt(make);

  function start() {
    if (isAtTable) return store.begin(game!, "", "table");
    form.amend({ seed: "" });
    store.begin(game!, seats.join(), "play");
  }

  function rename(index: number, name: string, run: unknown) {
    const names = Array.from(
      { length: Math.max(typed.length, index + 1) },
      (_, at) => typed[at] ?? "",
    );
    form.update({ names: names.with(index, name).join("\n") }, { run });
  }

  return (
    <Card title={isAtTable ? "Score a table game" : "Start a game"}>
      {isAtTable && (
        <p>
          Play with your own tiles. Say which tile was drawn and where it went, and this page keeps
          the score, farmers included.
        </p>
      )}
      <Segments
        label="Players"
        options={PLAYER_COUNTS}
        value={String(seats.length)}
        onChange={(count) => form.update({ players: seatsFor(Number(count)).join() })}
      />
      {seats.map((seat, index) => (
        <div key={index} class="seat">
          <Picture svg={renderFigure(index)} />
          {!isAtTable && (
            <Select
              label={`Seat ${index + 1}`}
              options={SEATS}
              value={seat}
              onChange={(next) => form.update({ players: seats.with(index, next as Seat).join() })}
            />
          )}
          <TextField
            label={`Name ${index + 1}`}
            placeholder={defaultName(seats, index)}
            value={typed[index] ?? ""}
            problem={problem?.field === `names[${index}]` ? problem : undefined}
            onChange={(name, run) => rename(index, name, run)}
          />
        </div>
      ))}
      {!isAtTable && (
        <p class="hint">
          Level 1 suits a beginner, and the expert is level 5. The other three bots are simpler
          programs.
        </p>
      )}
      <Ticks form={form} name="sets" legend="Expansions" options={EXPANSIONS} />
      <Ticks form={form} name="rules" legend="Rules" options={RULES} />
      {!isAtTable && (
        <TextField
          label="Seed"
          keys="numeric"
          placeholder="any"
          hint="The same seed deals the same tiles. Leave it empty for a fresh deck."
          {...form.bind("seed", problemIn(problem, "seed"))}
        />
      )}
      <div class="row">
        <Button primary disabled={!game} onClick={start}>
          Start
        </Button>
        <Notice problem={problemIn(problem, "seed", "names") ? undefined : problem} />
      </div>
    </Card>
  );
}
