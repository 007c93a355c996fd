import {
  expertBot,
  Game,
  greedyBot,
  knownSets,
  mctsBot,
  playGame,
  playRandomGame,
  renderGame,
  replay,
  reviewGame,
  suggestMoves,
} from "@games/carcassonne";
import { formatMs, medianMs, report } from "../../../tools/timing";

const BATCH = 2000;
const perSecond = (count: number, ms: number) =>
  `${Math.round((count * 1000) / ms).toLocaleString("en")}/s`;

function timeRandomGames(what: string, from?: Game): void {
  let [seed, points, seats] = [0, 0, 0];
  const ms = medianMs(
    () => {
      for (let game = 0; game < BATCH; game++) {
        const { scores } = playRandomGame({ seed: seed++, from });
        for (const score of scores) points += score;
        seats += scores.length;
      }
    },
    { timeMs: 3000 },
  );
  report(what, perSecond(BATCH, ms), `${(points / seats).toFixed(1)} points a player`);
}

timeRandomGames("random base games, two players");
timeRandomGames("random games with every set, two players", new Game({ seed: 0, sets: knownSets }));

const { record } = playRandomGame({ seed: 1, record: true });
const [middle, end] = [replay(record, { move: 35 }), replay(record)];
const greedy = greedyBot();
const jobs = {
  "mctsBot's 10,000 playouts, in mid-game": () => mctsBot().chooseMove(middle),
  "suggestMoves, 10,000 positions in mid-game": () => suggestMoves(middle),
  "suggestMoves, given 100 ms": () => suggestMoves(middle, { timeMs: 100 }),
  "greedy move, in mid-game": () => greedy.chooseMove(middle),
  "clone, in mid-game": () => middle.clone(),
  "list the features, in mid-game": () => middle.features,
  "count the tiles that fit each gap, in mid-game": () => middle.gaps,
  "check and replay a record": () => replay(record),
  "draw a finished game": () => renderGame(end),
};
for (const [what, job] of Object.entries(jobs)) report(what, formatMs(medianMs(job)));

const reviewed = {
  "a base game for two": {},
  "a base game for six": { players: 6 },
  "a game with every set": { sets: knownSets },
};
for (const [what, options] of Object.entries(reviewed)) {
  const game = new Game({ seed: 1, ...options });
  await playGame(game, Array(game.players).fill(expertBot({ level: 3 })));
  const start = performance.now();
  reviewGame(game.toRecord());
  report(`review ${what}, once`, formatMs(performance.now() - start));
}
