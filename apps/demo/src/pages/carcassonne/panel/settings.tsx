import { formatRecord, type Game, renderGame } from "@games/carcassonne";
import { DownloadButton, DownloadPicture } from "../../../ui/buttons";
import { Checkbox } from "../../../ui/fields";
import { Fold, More } from "../../../ui/layout";
import { LibraryCall, source } from "../../../ui/library-call";
import { Notice } from "../../../ui/notice";
import { marked } from "../seats";
import { STARTER_LOSES } from "../setup/boxes";
import { SeatMenu } from "../setup/seat-menu";
import type { Sitting } from "../sitting";

export function Warnings({ sitting: { unknownSeat, warnings } }: { sitting: Sitting }) {
  return (
    <Notice
      problem={
        unknownSeat && `The link seats a bot called “${unknownSeat}”. A person plays for it.`
      }
      warnings={warnings.map((message) => ({ message }))}
    />
  );
}

function Seats({ sitting, isFull = false }: { sitting: Sitting; isFull?: boolean }) {
  const { game, seats, reseat } = sitting;
  if (game.draws === "manual" || game.isOver) return null;
  return (
    <div class="columns">
      {seats.map((seat, player) => (
        <SeatMenu
          key={player}
          label={`${isFull ? "Any bot for seat" : "Seat"} ${player + 1}`}
          isFull={isFull}
          value={seat}
          onChange={(next) => reseat(player, next)}
        />
      ))}
    </div>
  );
}

function recordFile({ game, record, seats }: Sitting): string {
  const names = game.names.map((name, player) => marked(name, seats[player]!));
  const isChanged = names.some((name, player) => name !== game.names[player]);
  return formatRecord(isChanged ? { ...record, names } : record);
}

/** The end of the panel. The record is always the whole game, and the picture is of what is `shown`. */
export function Settings({ sitting, shown }: { sitting: Sitting; shown: Game }) {
  return (
    <>
      <Fold title="Players and ties">
        <Seats sitting={sitting} />
        <Checkbox
          label={STARTER_LOSES}
          checked={sitting.game.rules.tie === "starter-loses"}
          onChange={(on) => sitting.setTie(on ? "starter-loses" : undefined)}
        />
      </Fold>
      <Fold title="Save" open>
        <div class="row">
          <DownloadButton name="carcassonne.json" text={() => recordFile(sitting)}>
            Save the record
          </DownloadButton>
          <DownloadPicture name="carcassonne" svg={() => renderGame(shown)} />
        </div>
      </Fold>
      <More>
        <Seats sitting={sitting} isFull />
        <LibraryCall
          from="@games/carcassonne"
          imports={["renderGame", "replay"]}
          lines={[
            `const game = replay(${source(shown.toRecord())});`,
            "console.log(game.scores);",
            "const svg = renderGame(game);",
          ]}
        />
      </More>
    </>
  );
}
