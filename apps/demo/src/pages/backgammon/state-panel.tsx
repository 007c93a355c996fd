import type { Player, Position } from "@games/backgammon-render";
import { useLayoutEffect, useState } from "preact/hooks";
import { Checkbox, Segments, Select, TextField } from "../../ui/fields";
import { Fold } from "../../ui/layout";
import { Notice } from "../../ui/notice";
import type { Problem } from "../../work/attempt";
import { type BoardForm, PLAYERS } from "./fields";

const DIE_FACES = [6, 5, 4, 3, 2, 1];
const ROLLS = DIE_FACES.flatMap((high) =>
  DIE_FACES.filter((low) => low <= high).map((low) => `${high}-${low}`),
);
const DICE = {
  none: "Not rolled",
  double: "Double offered",
  ...Object.fromEntries(ROLLS.map((roll) => [roll, roll])),
};
const OWNERS = { center: "Centred", ...PLAYERS };
const LONGEST_MATCH = 25;

function numbered(numbers: readonly number[]): Record<string, string> {
  return Object.fromEntries(numbers.map((number) => [number, String(number)]));
}

const upTo = (last: number) => Array.from({ length: last + 1 }, (_, number) => number);

function diceChange(choice: string): Partial<Position> {
  const [high, low] = choice.split("-").map(Number);
  return { dice: high && low ? [high, low] : null, offer: choice === "double" ? "double" : null };
}

interface Props {
  readonly form: BoardForm;
  readonly position: Position;
  /** Returns why the change cannot be, if so. `note` says what else it did. */
  onEdit(change: () => Position, note?: string): Problem | undefined;
}

/** All of a position but its checkers. */
export function StatePanel({ form, position, onEdit }: Props) {
  const [problem, setProblem] = useState<Problem>();
  useLayoutEffect(() => setProblem(undefined), [position]);
  const { turn, dice, offer, cube, score, matchLength, crawford, jacoby } = position;
  const set = (change: Partial<Position>, note?: string) =>
    setProblem(onEdit(() => ({ ...position, ...change }), note));
  const roll = dice ? `${Math.max(...dice)}-${Math.min(...dice)}` : offer ? "double" : "none";
  const lengths = upTo(LONGEST_MATCH).filter(
    (length) => length > Math.max(score.top, score.bottom),
  );

  function setLength(length: number) {
    if (length === 0 && crawford) {
      set(
        { matchLength: 0, crawford: false },
        "money play has no Crawford game, so that is now off",
      );
    } else {
      const losesRules = length > 0 && (jacoby || position.beavers);
      set(
        { matchLength: length },
        losesRules ? "a match has no Jacoby rule or beavers, so they are now off" : undefined,
      );
    }
  }

  const scoreField = (player: Player) => (
    <Select
      label={`${PLAYERS[player]}’s score`}
      options={numbered([...upTo((matchLength || LONGEST_MATCH) - 1).slice(0, 100), score[player]])}
      value={String(score[player])}
      onChange={(points) => set({ score: { ...score, [player]: Number(points) } })}
    />
  );
  return (
    <Fold title="Dice, cube, score and names">
      <div class="columns">
        <Segments
          label="On roll"
          options={PLAYERS}
          value={turn}
          onChange={(player) => set({ turn: player as Player })}
        />
        <Select
          label="Dice"
          options={DICE}
          value={roll}
          onChange={(choice) => set(diceChange(choice))}
        />
        <Select
          label="Cube"
          options={numbered([1, 2, 4, 8, 16, 32, 64, cube.value])}
          value={String(cube.value)}
          onChange={(value) => set({ cube: { ...cube, value: Number(value) } })}
        />
        <Select
          label="Cube’s owner"
          options={OWNERS}
          value={cube.owner ?? "center"}
          onChange={(owner) =>
            set({ cube: { ...cube, owner: owner === "center" ? null : (owner as Player) } })
          }
        />
        <Select
          label="Match length"
          options={{ ...numbered([...lengths, matchLength]), 0: "Money" }}
          value={String(matchLength)}
          onChange={(length) => setLength(Number(length))}
        />
        {matchLength > 0 ? (
          <Checkbox
            label="Crawford game"
            checked={crawford}
            onChange={(on) => set({ crawford: on })}
          />
        ) : (
          <Checkbox label="Jacoby rule" checked={jacoby} onChange={(on) => set({ jacoby: on })} />
        )}
        {scoreField("bottom")}
        {scoreField("top")}
        <TextField label="Bottom’s name" {...form.bind("bottomName")} />
        <TextField label="Top’s name" {...form.bind("topName")} />
      </div>
      <Notice problem={problem} />
    </Fold>
  );
}
