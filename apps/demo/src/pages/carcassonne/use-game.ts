import { type Game, type GameRecord, replayKnown, type Warning } from "@games/carcassonne";
import { useMemo, useState } from "preact/hooks";
import { attempt } from "../../work/attempt";
import { readChoice } from "../../work/read-field";
import { type GameForm, recordText } from "./fields";
import { openGame } from "./open-game";
import { type GameFields, isTableGame, savedFrom, saveGame } from "./saved-games";
import { SEATS, type Seat, seatOfName } from "./seats";
import { standing } from "./wording";

const MOVE = "move";

/** The open view's game, and every way to change it. Each also keeps the list of saved games. */
export function useGame(form: GameForm) {
  const { record, seats: seatText } = form.values;
  const { value: parsed, problem } = useMemo(() => attempt(() => openGame(record)), [record]);
  const game = parsed?.game;
  const listed = seatText.split(",");
  const seats = game?.names.map((_, at) =>
    game.draws === "manual" ? "person" : readChoice(listed[at] ?? "", SEATS),
  );
  const [isSaved, setSaved] = useState(true);
  // A file's warnings are about the file, so its record in the link cannot give them again.
  const [opened, setOpened] = useState<{ record: string; warnings: readonly Warning[] }>();

  const saved = useMemo(() => (game ? savedFrom(game.toRecord()) : []), [game]);
  // Only moves can be taken back. Undoing a jump to a saved game leaves that game as it is.
  const jump = form.undone.findIndex(({ kind }) => kind !== MOVE);
  const undoneMoves = jump < 0 ? form.undone : form.undone.slice(0, jump);
  const isUndone = (other: GameFields) =>
    undoneMoves.some(({ fields }) => fields.record === other.record);
  const isAhead = (other: (typeof saved)[number]) =>
    other.moves > game!.moves.length || (other.isOver && !game!.isOver);

  /** Moves that were taken back give way to the new one, but a finished game's result is never replaced. */
  function saveNext(fields: GameFields, next: Game): void {
    const takenBack = saved.filter((other) => isUndone(other) && !other.isOver);
    setSaved(saveGame(fields, standing(next), [{ record, seats: seatText }, ...takenBack]));
  }

  function begin(next: Game, nextSeats: string, view: string, text = recordText(next)): void {
    const fields = { record: text, seats: nextSeats };
    form.update({ ...fields, view, move: "" });
    setSaved(saveGame(fields, standing(next)));
  }

  return {
    game,
    /** What is known of the game, which lacks the tiles that were dealt here. */
    record: parsed?.record,
    isDealt: parsed?.isDealt ?? false,
    problem,
    seats: (seats ?? []) as readonly Seat[],
    unknownSeat: listed.find((seat) => seat && !Object.hasOwn(SEATS, seat)),
    warnings: (opened?.record === record ? opened : parsed)?.warnings ?? [],
    isSaved,
    /** A saved game that went on from this position, other than by the moves that Redo would make. */
    later: saved.some((other) => other.record === record)
      ? undefined
      : saved.find((other) => isAhead(other) && !isUndone(other)),
    begin,

    /** A bot's move joins the step before it, so that Undo goes back to a person's turn. */
    advance(change: (next: Game) => unknown, by: Seat = "person") {
      const next = game!.clone();
      change(next);
      const fields = { record: recordText(next), seats: seatText };
      if (by === "person") form.update({ ...fields, move: "" }, { kind: MOVE });
      else form.amend({ ...fields, move: "" });
      saveNext(fields, next);
    },

    reseat(next: readonly Seat[]) {
      form.update({ seats: next.join() });
      saveNext({ record, seats: next.join() }, game!);
    },

    resume: (fields: GameFields) =>
      form.update({ ...fields, view: isTableGame(fields) ? "table" : "play", move: "" }),

    open(file: { record: GameRecord; warnings: readonly Warning[] }) {
      const next = replayKnown(file.record);
      const text = JSON.stringify(file.record);
      setOpened({ record: text, warnings: file.warnings });
      begin(
        next,
        savedFrom(file.record)[0]?.seats ?? next.names.map(seatOfName).join(),
        "review",
        text,
      );
    },
  };
}

/** The open game, with the ways to change and save it. */
export type GameStore = ReturnType<typeof useGame>;
