import type { Dice, Player } from "@games/backgammon-render";
import { Button } from "../../../ui/buttons";
import { Dialog } from "../../../ui/dialog";
import type { OpenPosition } from "./use-position";

const FACES = [1, 2, 3, 4, 5, 6];
const ROLLS = FACES.flatMap((high) => FACES.slice(0, high).map((low): Dice => [high, low]));

interface Props {
  readonly open: OpenPosition;
  /** Whose dice were tapped. That player is then on roll. */
  readonly player: Player;
  onClose(): void;
}

export function DiceDialog({ open: { position, names, edit }, player, onClose }: Props) {
  const now = position.turn === player && !position.offer ? (position.dice ?? []) : undefined;
  function choose(dice: Dice | null) {
    edit({ ...position, turn: player, dice, offer: null });
    onClose();
  }
  const isChosen = (dice: readonly number[]) => String(now?.toSorted()) === String(dice.toSorted());
  return (
    <Dialog title={`${names[player]}’s roll`} onClose={onClose}>
      <div class="rolls">
        {ROLLS.map((dice) => (
          <div key={String(dice)} style={{ gridRow: dice[0], gridColumn: dice[1] }}>
            <Button once pressed={isChosen(dice)} onClick={() => choose(dice)}>
              {dice.join("-")}
            </Button>
          </div>
        ))}
        <div class="unrolled">
          <Button once pressed={isChosen([])} onClick={() => choose(null)}>
            Not rolled
          </Button>
        </div>
      </div>
    </Dialog>
  );
}
