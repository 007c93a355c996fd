// Matches with invented analysis, and their report, for tests and the gallery.
import { parseMatch, reviewMatch, Season } from "../src/index";
import { selfPlayMatch } from "./self-play";

const NEVER_DOUBLE = { noDouble: 0, doubleTake: -0.5, doublePass: 1 };

/** A match of random play between Ann Ash and Bob Birch, in which each play loses `lossOf(action)`. */
export function judgedMatch(seed, { length = 1, lossOf = () => 0, luck, ...others } = {}) {
  const players = others.players ?? { top: "Ann Ash", bottom: "Bob Birch" };
  const match = parseMatch(selfPlayMatch(seed, length).text);
  const games = match.games.map((game) => {
    const actions = game.actions.map((action, index) => {
      const loss = action.play ? lossOf({ ...action, game: game.number, move: index + 1 }) : null;
      const plays = action.play ? [{ play: action.play, equity: 0, loss: 0, played: true }] : [];
      const analysis = { plays, cube: NEVER_DOUBLE, error: loss, cubeError: 0 };
      return { ...action, analysis, luck: luck?.[action.player] };
    });
    return { ...game, players, actions };
  });
  return { ...match, ...others, players, games };
}

/** `files` gives each file's match. */
export function reportOf(files, player = "Ann") {
  const season = new Season(player);
  for (const [file, match] of Object.entries(files)) season.list(file, match);
  const matches = Object.values(files);
  for (const { index, player: seat } of season.choose()) {
    season.add(index, JSON.parse(JSON.stringify(reviewMatch(matches[index], seat))));
  }
  return season.report();
}
