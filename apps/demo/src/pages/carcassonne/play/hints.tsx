import { type Game, renderTile, type Suggestion } from "@games/carcassonne";
import { percent, signedInPrint } from "@games/internal/numbers";
import { useMemo, useRef } from "preact/hooks";
import { Button } from "../../../ui/buttons";
import { Card } from "../../../ui/layout";
import { Picture } from "../../../ui/picture";
import { useJob } from "../../../work/use-answer";
import { HINTS } from "../tasks";
import { moveName } from "../wording";
import type { Turn } from "./use-turn";

export function useHints(game: Game, turn: Turn) {
  const record = useMemo(() => game.toRecord(), [game]);
  const job = useJob(HINTS, record, "when asked");
  const all = job.current ?? [];
  const at = all.findIndex(({ move }) => move === turn.move);
  const latest = useRef(turn);
  latest.current = turn;

  /** Puts the next hint on the board, unless the player has chosen a place while it was sought. */
  async function next() {
    if (all.length > 0) return turn.choose(all[(at + 1) % all.length]!.move);
    turn.takeBack();
    const best = (await job.ask()).value?.[0];
    if (best && !latest.current.move) latest.current.choose(best.move);
  }
  return { job, all, at, shown: all[at], next };
}

export type Hints = ReturnType<typeof useHints>;

export function hintInWords({ reason, lead, winRate, exact }: Suggestion): string {
  const wins = percent(winRate, { isEstimate: !exact });
  return `It ${reason}. Expected final lead ${signedInPrint(lead, 1)}; wins ${wins}.`;
}

export function HintList({ game, hints, turn }: { game: Game; hints: Hints; turn: Turn }) {
  if (hints.all.length === 0) return null;
  return (
    <Card title="Hints">
      <ol class="picks tile-hints">
        {hints.all.map((hint, at) => (
          <li key={at}>
            <Button pressed={hint === hints.shown} onClick={() => turn.choose(hint.move)}>
              <Picture svg={renderTile(game.tileInHand!.tile, { rotation: hint.move.rotation })} />
              <span>
                {moveName(game, hint.move)}
                <span class="hint">{hintInWords(hint)}</span>
              </span>
            </Button>
          </li>
        ))}
      </ol>
    </Card>
  );
}
