import { type Game, renderTile, type Suggestion } from "@games/carcassonne";
import { percent, signedInPrint } from "@games/internal/numbers";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { Button } from "../../ui/buttons";
import { Card } from "../../ui/layout";
import { Picture } from "../../ui/picture";
import { useJob } from "../../work/use-answer";
import { HINTS } from "./tasks";
import type { Turn } from "./use-turn";
import { moveName } from "./wording";

/** The best hint goes on the board, unless the player has chosen a place while it was sought. */
export function useHints(game: Game, turn: Turn) {
  const job = useJob(
    HINTS,
    useMemo(() => game.toRecord(), [game]),
    "when asked",
  );
  const best = job.current?.[0];
  useLayoutEffect(() => void (best && !turn.move && turn.choose(best.move)), [best]);
  return job;
}

export function Hints({
  game,
  hints,
  turn,
}: {
  game: Game;
  hints: readonly Suggestion[];
  turn: Turn;
}) {
  return (
    <Card title="Hints">
      <ol class="picks hints">
        {hints.map(({ move, lead, winRate, exact, reason }) => (
          <li key={JSON.stringify(move)}>
            <Button pressed={move === turn.move} onClick={() => turn.choose(move)}>
              <Picture svg={renderTile(game.tileInHand!.tile, { rotation: move.rotation })} />
              <span>
                <span class="move-name">{moveName(game, move)}</span>
                <span class="hint">
                  It {reason}. Expected final lead {signedInPrint(lead, 1)}; wins{" "}
                  {percent(winRate, { isEstimate: !exact })}.
                </span>
              </span>
            </Button>
          </li>
        ))}
      </ol>
    </Card>
  );
}
