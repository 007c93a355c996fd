import { formatRecord, type Game, type GameRecord, renderGame } from "@games/carcassonne";
import { DownloadButton, DownloadPicture } from "../../ui/buttons";
import { Fold } from "../../ui/layout";
import { LibraryCall, source } from "../../ui/library-call";
import { OpenButton } from "../../ui/open-button";
import { READ_GAME } from "./tasks";
import type { GameStore } from "./use-game";

interface Props {
  /** The whole game, which is what is saved. */
  readonly record: GameRecord;
  /** The game as the board shows it. */
  readonly shown: Game;
  readonly store: GameStore;
}

export function FilesPanel({ record, shown, store }: Props) {
  return (
    <>
      <Fold title="Save and open" open>
        <div class="row">
          <DownloadButton name="carcassonne.json" text={() => formatRecord(record)}>
            Save the record
          </DownloadButton>
          <OpenButton task={READ_GAME} onOpen={store.open}>
            Open a record
          </OpenButton>
          <DownloadPicture name="carcassonne" svg={() => renderGame(shown)} />
        </div>
        <p class="hint">A Board Game Arena log or a JCloisterZone save opens too.</p>
      </Fold>
      <LibraryCall
        from="@games/carcassonne"
        imports={["renderGame", "replay"]}
        lines={[
          `const game = replay(${source(shown.toRecord())});`,
          "console.log(game.scores);",
          "const svg = renderGame(game);",
        ]}
      />
    </>
  );
}
