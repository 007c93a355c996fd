import { Game, renderFigure, type SetName } from "@games/carcassonne";
import { useState } from "preact/hooks";
import { load, save } from "../../link/storage";
import { Button } from "../../ui/buttons";
import { Checkbox, Segments, Select, TextField } from "../../ui/fields";
import { Card } from "../../ui/layout";
import { Notice } from "../../ui/notice";
import { Picture } from "../../ui/picture";
import { attempt, problemIn } from "../../work/attempt";
import { readWhole } from "../../work/read-field";
import { SEATS, type Seat } from "./fields";

const PLAYER_COUNTS = { 2: "2", 3: "3", 4: "4", 5: "5", 6: "6" };
const EXPANSIONS = {
  river: "The River",
  "inns-cathedrals": "Inns & Cathedrals",
  "traders-builders": "Traders & Builders",
  abbot: "The Abbot",
};

interface Player {
  readonly seat: Seat;
  readonly name: string;
}

interface Setup {
  readonly players: readonly Player[];
  readonly sets: readonly SetName[];
  readonly isOldRule: boolean;
  readonly seed: string;
}

const DRAFT = "carcassonne:setup";
const randomSeed = () => String(Math.floor(Math.random() * 1e6));

/** The form outlives a reload and a look at another view, and offers the same players again. */
function useSetup() {
  const [setup, setSetup] = useState<Setup>(() => ({
    players: [
      { seat: "person", name: "" },
      { seat: "mcts", name: "" },
    ],
    sets: ["base"],
    isOldRule: false,
    seed: randomSeed(),
    ...(load("sessionStorage", DRAFT) as Partial<Setup> | undefined),
  }));
  function update(changes: Partial<Setup>) {
    setSetup({ ...setup, ...changes });
    save("sessionStorage", DRAFT, { ...setup, ...changes });
  }
  return { ...setup, update };
}

function defaultName(players: readonly Player[], index: number): string {
  const { seat } = players[index]!;
  const isAlone = players.filter((other) => other.seat === seat).length === 1;
  if (seat === "person") return isAlone ? "You" : `Player ${index + 1}`;
  return isAlone ? SEATS[seat] : `${SEATS[seat]} ${index + 1}`;
}

export function NewGame({ onStart }: { onStart(game: Game, seats: readonly Seat[]): void }) {
  const { players, sets, isOldRule, seed, update } = useSetup();

  const made = attempt(
    () =>
      new Game({
        names: players.map(({ name }, index) => name.trim() || defaultName(players, index)),
        sets,
        seed: Number(readWhole(seed, "seed")),
        ...(isOldRule && { rules: { twoTileCity: 2 } }),
      }),
  );
  const resize = (count: string) =>
    update({
      players: Array.from(
        { length: Number(count) },
        (_, index) => players[index] ?? { seat: "greedy", name: "" },
      ),
    });
  const change = (index: number, changes: Partial<Player>) =>
    update({ players: players.with(index, { ...players[index]!, ...changes }) });

  function start() {
    update({ seed: randomSeed() });
    onStart(
      made.value!,
      players.map(({ seat }) => seat),
    );
  }

  return (
    <Card title="Start a game">
      <Segments
        label="Players"
        options={PLAYER_COUNTS}
        value={String(players.length)}
        onChange={resize}
      />
      {players.map(({ seat, name }, index) => (
        <div key={index} class="seat">
          <Picture svg={renderFigure(index)} />
          <Select
            label={`Seat ${index + 1}`}
            options={SEATS}
            value={seat}
            onChange={(next) => change(index, { seat: next as Seat })}
          />
          <TextField
            label={`Name ${index + 1}`}
            placeholder={defaultName(players, index)}
            value={name}
            onChange={(next) => change(index, { name: next })}
          />
        </div>
      ))}
      <fieldset class="field">
        <legend>Expansions and rules</legend>
        {(Object.keys(EXPANSIONS) as (keyof typeof EXPANSIONS)[]).map((set) => (
          <Checkbox
            key={set}
            label={EXPANSIONS[set]}
            checked={sets.includes(set)}
            onChange={(on) =>
              update({ sets: on ? [...sets, set] : sets.filter((other) => other !== set) })
            }
          />
        ))}
        <Checkbox
          label="A two-tile city scores 2, as in older editions"
          checked={isOldRule}
          onChange={(on) => update({ isOldRule: on })}
        />
      </fieldset>
      <TextField
        label="Seed"
        keys="numeric"
        hint="The same seed deals the same tiles."
        value={seed}
        onChange={(text) => update({ seed: text })}
        problem={problemIn(made, "seed")}
      />
      <div class="row">
        <Button primary disabled={!made.value} onClick={start}>
          Start
        </Button>
        <Notice problem={made.field === "seed" ? undefined : made.problem} />
      </div>
    </Card>
  );
}
