import { Button, ConfirmButton } from "../../../ui/buttons";
import { usePanel } from "../../../ui/panel";
import type { Sitting } from "../sitting";

/** The ways out of a game. `people` are those who could resign. */
export function GameButtons({ sitting, people }: { sitting: Sitting; people: readonly number[] }) {
  const { game, form } = sitting;
  const panel = usePanel();
  const end: Sitting["act"] = (change) => {
    panel.setOpen(false);
    sitting.act(change);
  };
  return (
    <div class="row">
      <Button onClick={() => form.startOwn()}>New game</Button>
      {!game.isOver && game.draws === "manual" && (
        <ConfirmButton
          question="End the game, and score it as it stands?"
          yes="End it"
          onConfirm={() => end((next) => next.finish())}
        >
          End the game here
        </ConfirmButton>
      )}
      {!game.isOver &&
        people.map((player) => (
          <ConfirmButton
            key={player}
            question={people.length > 1 ? `Resign for ${game.names[player]}?` : "Resign this game?"}
            yes="Yes, resign"
            onConfirm={() => end((next) => next.resign(player))}
          >
            {people.length > 1 ? `Resign for ${game.names[player]}` : "Resign"}
          </ConfirmButton>
        ))}
    </div>
  );
}
