import { useState } from "preact/hooks";
import { Button } from "../../ui/buttons";
import { Card } from "../../ui/layout";
import { forgetGame, type SavedGame, savedGames } from "./saved-games";

const WHEN = { dateStyle: "medium", timeStyle: "short" } as const;

export function SavedList({ onResume }: { onResume(game: SavedGame): void }) {
  const [games, setGames] = useState(savedGames);
  function forget(game: SavedGame) {
    if (confirm(`Delete this game for good?\n${game.summary}`)) forgetGame(game);
    setGames(savedGames());
  }
  return (
    <Card title="Your games">
      <p class="hint">This browser keeps every game that you play, after each move.</p>
      <ul class="picks saved-games">
        {games.map((game) => (
          <li key={game.seats + game.record}>
            <Button onClick={() => onResume(game)}>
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
