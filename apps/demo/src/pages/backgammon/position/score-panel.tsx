import type { Player, Position } from "@games/backgammon-render";
import { useLayoutEffect, useState } from "preact/hooks";
import { Checkbox, Select, TextField } from "../../../ui/fields";
import { Fold } from "../../../ui/layout";
import { Notice } from "../../../ui/notice";
import type { Problem } from "../../../work/attempt";
import type { BoardForm } from "../fields";
import { colorsOf, SEATS } from "../wording";
import type { OpenPosition } from "./use-position";

const LONGEST_MATCH = 25;
const MOST_SCORES = 100;

const upTo = (last: number) => Array.from({ length: last + 1 }, (_, number) => number);
const numbered = (numbers: readonly number[]) =>
  Object.fromEntries(numbers.map((number) => [number, String(number)]));

/** What of a position is not on its board. */
export function ScorePanel({ form, open }: { form: BoardForm; open: OpenPosition }) {
  const { position } = open;
  const { score, matchLength, crawford, jacoby, beavers } = position;
  const [problem, setProblem] = useState<Problem>();
  useLayoutEffect(() => setProblem(undefined), [position]);
  const set = (change: Partial<Position>, note?: string) =>
    setProblem(open.edit({ ...position, ...change }, note));
  const colors = colorsOf(form.values.light);
  const lengths = upTo(LONGEST_MATCH).filter(
    (length) => length > Math.max(score.top, score.bottom),
  );
  const scores = upTo(Math.min(matchLength || LONGEST_MATCH, MOST_SCORES) - 1);

  function setLength(length: number) {
    if (length === 0 && crawford) {
      set(
        { matchLength: 0, crawford: false },
        "money play has no Crawford game, so that is now off",
      );
    } else {
      const losesRules = length > 0 && (jacoby || beavers);
      set(
        { matchLength: length },
        losesRules ? "a match has no Jacoby rule or beavers, so they are now off" : undefined,
      );
    }
  }

  const scoreField = (player: Player) => (
    <Select
      key={player}
      label={`${colors[player]}’s score`}
      options={numbered([...scores, score[player]])}
      value={String(score[player])}
      onChange={(points) => set({ score: { ...score, [player]: Number(points) } })}
    />
  );
  return (
    <Fold title="Score and names">
      <div class="columns pairs">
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
        {SEATS.map(scoreField)}
        {SEATS.map((player) => (
          <TextField
            key={player}
            label={`${colors[player]}’s name`}
            {...form.bind(`${player}Name`)}
          />
        ))}
      </div>
      <Notice problem={problem} />
    </Fold>
  );
}
