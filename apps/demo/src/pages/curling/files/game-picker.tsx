import { useState } from "preact/hooks";
import { Button } from "../../../ui/buttons";
import { Dialog } from "../../../ui/dialog";
import { TextField } from "../../../ui/fields";

export interface ListedGame {
  readonly title: string;
  /** Its teams and score, or why it cannot be read. */
  readonly about: string;
  readonly isUnreadable: boolean;
}

interface Props {
  readonly games: readonly ListedGame[];
  /** How many the file has, which may be more than are listed. */
  readonly count: number;
  /** From 1. */
  readonly chosen: number | undefined;
  onPick(number: number): void;
}

const FEWEST_TO_SEARCH = 8;

/** A button that lists the games of a file of many. */
export function GamePicker({ games, count, chosen, onPick }: Props) {
  const [search, setSearch] = useState<string>();
  const close = () => setSearch(undefined);
  const isFound = ({ title, about }: ListedGame) =>
    `${title} ${about}`.toLowerCase().includes(search!.trim().toLowerCase());
  function pick(number: number) {
    close();
    if (number !== chosen) onPick(number);
  }
  return (
    <>
      <Button once onClick={() => setSearch("")}>
        {chosen ? `Game ${chosen} of ${count}` : "Games in the file"}
      </Button>
      {search !== undefined && (
        <Dialog title="Games in the file" shape="tall" onClose={close}>
          {count >= FEWEST_TO_SEARCH && (
            <TextField label="Find a team or a draw" value={search} onChange={setSearch} />
          )}
          <ol class="picks">
            {games.map(
              (game, at) =>
                isFound(game) && (
                  <li key={at}>
                    <Button
                      once
                      pressed={at + 1 === chosen}
                      disabled={game.isUnreadable}
                      onClick={() => pick(at + 1)}
                    >
                      {game.title}
                      <span class="hint">{game.about}</span>
                    </Button>
                  </li>
                ),
            )}
          </ol>
          {count > games.length && (
            <p class="hint">
              These are the first {games.length} of {count} games.
            </p>
          )}
        </Dialog>
      )}
    </>
  );
}
