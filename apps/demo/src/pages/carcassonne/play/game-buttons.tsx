import { Button, ConfirmButton } from "../../../ui/buttons";
import { Fold } from "../../../ui/layout";
import { usePanel } from "../../../ui/panel";
import { OpenButtons } from "../setup/open-buttons";
import type { Sitting } from "../sitting";

/** The ways out of a game. `people` are those who could resign. */
export function GameButtons({ sitting, people }: { sitting: Sitting; people: readonly number[] }) {
  const { game, form } = sitting;
  const panel = usePanel();
  const end: Sitting["act"] = (change) => {
    panel.setOpen(false);
    sitting.act(change);
  };
  const isAlone = people.length === 1;
  const isLeftToOthers = game.players - game.resignations.length > 2;
  const resigns = people.map((player) => {
    const words = isAlone ? "Resign" : `Resign for ${game.names[player]}`;
    return (
      <ConfirmButton
        key={player}
        question={isLeftToOthers ? `${words}, and let the others play on?` : `${words}?`}
        yes="Yes, resign"
        onConfirm={() => end((next) => next.resign(player))}
      >
        {words}
      </ConfirmButton>
    );
  });
  return (
    <>
      <div class="row">
        <Button onClick={() => form.startOwn()}>New game</Button>
        <OpenButtons form={form} />
        {!game.isOver && game.draws === "manual" && (
          <ConfirmButton
            question="End the game, and score it as it stands?"
            yes="End it"
            onConfirm={() => end((next) => next.finish())}
          >
            End the game here
          </ConfirmButton>
        )}
        {!game.isOver && isAlone && resigns}
      </div>
      {!game.isOver && people.length > 1 && (
        <Fold title="Resign">
          <div class="row">{resigns}</div>
        </Fold>
      )}
    </>
  );
}
