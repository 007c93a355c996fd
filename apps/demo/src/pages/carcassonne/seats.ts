/** Each is also the name that such a player gets, unless it is given another. */
export const SEATS = {
  person: "Person",
  "expert-1": "Level 1 bot",
  "expert-2": "Level 2 bot",
  "expert-3": "Level 3 bot",
  "expert-4": "Level 4 bot",
  expert: "Expert bot",
  mcts: "Search bot",
  greedy: "Greedy bot",
  random: "Random bot",
};

export type Seat = keyof typeof SEATS;

/** What is offered first. */
export const USUAL_SEATS: readonly Seat[] = ["person", "expert-1", "expert-3", "expert"];

const EVERY_SEAT = Object.keys(SEATS) as Seat[];
// The most that a record allows.
const LONGEST_NAME = 100;

export function defaultName(seats: readonly Seat[], player: number): string {
  const seat = seats[player]!;
  const isAlone = seats.filter((other) => other === seat).length === 1;
  if (seat === "person") return isAlone ? "You" : `Player ${player + 1}`;
  return isAlone ? SEATS[seat] : `${SEATS[seat]} ${player + 1}`;
}

/** The seat that a name stands for, if it is one that this page or the command gives. */
function seatOfName(name: string): Seat | undefined {
  if (/^(You|Player \d)$/.test(name)) return "person";
  const bare = name.replace(/(:\d+)?( #?\d+)?$/, "");
  return EVERY_SEAT.find((seat) => bare === SEATS[seat] || bare === seat);
}

/** The names once a player has a new seat. A name that someone chose stays. */
export function namesAfterReseating(names: string[], seats: readonly Seat[], player: number) {
  return seatOfName(names[player]!) ? names.with(player, defaultName(seats, player)) : names;
}

const markOf = (seat: Seat) => ` (${SEATS[seat]})`;

/** The player behind a name in a file. A record has no seats, so its names tell of its bots. */
export function unmarked(name: string): { name: string; seat: Seat } {
  const seat = EVERY_SEAT.find((each) => name.endsWith(markOf(each)));
  if (seat) return { name: name.slice(0, -markOf(seat).length), seat };
  return { name, seat: seatOfName(name) ?? "person" };
}

/** A name for a file, such as `Robo (Expert bot)` where `Robo` would be taken for a person. */
export function marked(name: string, seat: Seat): string {
  const read = unmarked(name);
  if (read.name === name && read.seat === seat) return name;
  return name.slice(0, LONGEST_NAME - markOf(seat).length) + markOf(seat);
}
