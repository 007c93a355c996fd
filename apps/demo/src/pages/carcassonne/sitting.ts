import { Game, type GameRecord, type Rules } from "@games/carcassonne";
import { readChoice } from "../../work/read-field";
import { COSTLIEST, type GameForm } from "./fields";
import type { OpenGame } from "./open-game";
import { namesAfterReseating, SEATS, type Seat } from "./seats";

/** The fields of a game as it stands. */
export function fieldsOf(game: Game, seats: readonly Seat[]) {
  return { record: JSON.stringify(game.toRecord()), seats: seats.join(), move: COSTLIEST };
}

/** The open game with its players, and every way to change it. */
export function sittingOf(form: GameForm, { game, record, isDealt, warnings }: OpenGame) {
  const listed = form.values.seats.split(",");
  const seats = game.names.map(
    (_, at): Seat => (game.draws === "manual" ? "person" : readChoice(listed[at] ?? "", SEATS)),
  );
  const recordWith = (changes: Partial<GameRecord>) => JSON.stringify({ ...record, ...changes });

  function after(change: (next: Game) => unknown) {
    const next = game.clone();
    change(next);
    return { ...fieldsOf(next, seats), ...(isDealt && { dealt: "1" }) };
  }

  return {
    form,
    game,
    /** What is known of the game, which lacks any tiles that are only now dealt here. */
    record,
    seats,
    lacksDeck: isDealt,
    /** Whether it lacks its deck, or did before it was played on. */
    isDealt: isDealt || form.values.dealt !== "",
    unknownSeat: listed.find((seat) => seat && !Object.hasOwn(SEATS, seat)),
    warnings: [...new Set([...form.values.warnings.split("\n"), ...warnings])].filter(Boolean),

    act: (change: (next: Game) => unknown) => form.update(after(change)),

    /** A bot's move joins the step before it, so that Undo goes back to a person's turn. */
    reply: (change: (next: Game) => unknown) => form.amend(after(change)),

    reseat(player: number, seat: Seat) {
      const next = seats.with(player, seat);
      const names = namesAfterReseating(game.names, next, player);
      form.update({ seats: next.join(), record: recordWith({ names }) });
    },

    setTie: (tie: Rules["tie"]) =>
      form.update({ record: recordWith({ rules: { ...record.rules, tie } }) }),

    /** The same players and boxes with a fresh deck, and the next player begins. */
    rematch() {
      const turned = <Item>([first, ...rest]: readonly Item[]) => [...rest, first!];
      const { sets, rules, tiles, draws, names } = record;
      const who = names ? { names: turned(names) } : { players: game.players };
      form.open("play", fieldsOf(new Game({ ...who, sets, rules, tiles, draws }), turned(seats)));
    },
  };
}

export type Sitting = ReturnType<typeof sittingOf>;
