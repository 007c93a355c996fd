// Draws the manual's pictures: `npx tsx packages/carcassonne/docs/draw.ts`.
import { writeFileSync } from "node:fs";
import {
  CarcassonneTile,
  expertBot,
  Game,
  greedyBot,
  knownSets,
  playGame,
  renderGame,
  renderReview,
  renderReviewedMove,
  renderTile,
  reviewGame,
  type SetName,
  tileSet,
} from "@games/carcassonne";

function save(name: string, svg: string): void {
  writeFileSync(new URL(`${name}.svg`, import.meta.url), `${svg}\n`);
}

const game = new Game({ seed: 52, names: ["Red", "Blue"] });
const bot = greedyBot({ seed: 1 });
while (game.moves.length < 19) game.play(bot.chooseMove(game));
save("game", renderGame(game, { width: 560, lastMove: true }));

const later = new Game({ seed: 52, names: ["Red", "Blue"] });
while (later.moves.length < 50) later.play(bot.chooseMove(later));
const marks = { coordinates: true, deadCells: true, fitCounts: true, fieldOwners: true };
save("position", renderGame(later, { ...marks, width: 640 }));

/** Every kind, each above its id. A drawing that several tiles use is kept only once. */
function drawKinds(): string {
  const [size, across, down, columns] = [72, 84, 100, 10];
  let slot = 0;
  const idsOf = (set: SetName) => tileSet(set).map(({ id }) => id);
  const rivers = [...new Set([...idsOf("river"), ...idsOf("river-2021")])];
  const tiles = knownSets.flatMap((set) => {
    slot = Math.ceil(slot / columns) * columns;
    return (set === "river" ? rivers : idsOf(set)).map((id) => {
      const [x, y] = [6 + (slot % columns) * across, 6 + Math.floor(slot++ / columns) * down];
      const label = `<text x="${size / 2}" y="${size + 15}">${id}</text>`;
      return `<g transform="translate(${x} ${y})">${renderTile(id, { width: size })}${label}</g>`;
    });
  });
  const definitions = new Set<string>();
  const body = tiles.join("").replace(/<defs>(.*?)<\/defs>/g, (_, content: string) => {
    for (const definition of content.split(/(?=<g id=)/)) definitions.add(definition);
    return "";
  });
  const [width, height] = [columns * across, Math.ceil(slot / columns) * down + 6];
  const text = 'font-family="Arial,Helvetica,sans-serif" font-size="13" text-anchor="middle"';
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" ${text}><title>Every kind of tile</title><rect width="${width}" height="${height}" fill="#fbf8f1"/><defs>${[...definitions].join("")}</defs>${body}</svg>`;
}
save("kinds", drawKinds());

save("spots", renderTile("O", { width: 160, spots: true }));
save("own-tile", renderTile(new CarcassonneTile("city N, monastery, road S"), { width: 160 }));

const players = [expertBot({ level: 3, seed: 1 }), expertBot({ level: 3, seed: 2 })];
const played = await playGame(new Game({ seed: 52, names: ["Red", "Blue"] }), players);
const review = reviewGame(played.toRecord());
save("review", renderReview(review, { width: 840 }));
const costliest = review.costliest
  .map((number) => review.moves.find((move) => move.number === number)!)
  .find(({ nearEnd }) => !nearEnd)!;
save("move", renderReviewedMove(played.toRecord(), costliest, { width: 840 }));
