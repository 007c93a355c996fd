import {
  formatRecord,
  type Game,
  type ParsedGame,
  parseGame,
  renderGame,
} from "@games/carcassonne";
import { Button, DownloadPicture, OpenButton } from "../../ui/buttons";
import { download } from "../../ui/download";
import { Fold } from "../../ui/layout";
import { LibraryCall, source } from "../../ui/library-call";
import { attempt } from "../../work/attempt";

interface Props {
  /** The whole game, which is what is saved. */
  readonly game: Game;
  /** The game as the board shows it. */
  readonly shown: Game;
  onOpen(opened: ParsedGame): void;
}

export function FilesPanel({ game, shown, onOpen }: Props) {
  function open(bytes: Uint8Array) {
    const { value, problem } = attempt(() => parseGame(bytes));
    if (value) onOpen(value);
    return problem;
  }
  const save = () =>
    download(
      "carcassonne.json",
      new Blob([formatRecord(game.toRecord())], { type: "application/json" }),
    );
  return (
    <>
      <Fold title="Save and open" open>
        <div class="row">
          <Button onClick={save}>Save the record</Button>
          <OpenButton onOpen={open}>Open a record</OpenButton>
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
