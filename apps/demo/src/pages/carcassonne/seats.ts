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

/** A record has no seats, so a bot is known by the name that this page or the command gave it. */
export function seatOfName(name: string): Seat {
  const bare = name.replace(/(:\d+)?( #?\d+)?$/, "");
  const seats = Object.keys(SEATS) as Seat[];
  return seats.find((seat) => bare === SEATS[seat] || bare === seat) ?? "person";
}
