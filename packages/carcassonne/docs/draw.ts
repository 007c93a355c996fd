// Draws the README's pictures: `npx tsx packages/carcassonne/docs/draw.ts`.
import { writeFileSync } from "node:fs";
import { CarcassonneTile, Game, greedyBot, renderGame, renderTile } from "@games/carcassonne";

function save(name: string, svg: string): void {
  writeFileSync(new URL(`${name}.svg`, import.meta.url), `${svg}\n`);
}

const game = new Game({ seed: 52, names: ["Red", "Blue"] });
const bot = greedyBot({ seed: 1 });
while (game.moves.length < 19) game.play(bot.chooseMove(game));
save("game", renderGame(game, { width: 560, lastMove: true }));

save("spots", renderTile("O", { width: 160, spots: true }));
save("own-tile", renderTile(new CarcassonneTile("city N, monastery, road S"), { width: 160 }));
