import { useState } from "preact/hooks";
import { Button } from "../../ui/buttons";
import { Card } from "../../ui/layout";
import { OpenButton } from "../../ui/open-button";
import { PasteLink } from "./paste-link";
import { forgetGame, type SavedGame, savedGames } from "./saved-games";
import { READ_GAME } from "./tasks";
import type { GameStore } from "./use-game";

const WHEN = { dateStyle: "medium", timeStyle: "short" } as const;

export function SavedList({ store }: { store: GameStore }) {
  const [games, setGames] = useState(savedGames);
  function forget(game: SavedGame) {
    if (confirm(`Delete this game for good?\n${game.summary}`)) forgetGame(game);
    setGames(savedGames());
  }
  return (
    <Card title="Your games">
      <p class="hint">
        This browser keeps every game that you play, after each move. You can also open a record, a
        Board Game Arena log or a JCloisterZone save.
      </p>
      <div class="row">
        <OpenButton task={READ_GAME} onOpen={store.open}>
          Open a record
        </OpenButton>
      </div>
      <PasteLink store={store} />
      <ul class="picks saved-games">
        {games.map((game) => (
          <li key={game.seats + game.record}>
            <Button onClick={() => store.resume(game)}>
              {game.summary}
              <span class="hint">{new Date(game.savedAt).toLocaleString(undefined, WHEN)}</span>
            </Button>
            <Button label={`Delete ${game.summary}`} onClick={() => forget(game)}>
              ×
            </Button>
          </li>
        ))}
      </ul>
    </Card>
  );
}
