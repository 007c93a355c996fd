import { renderPosition } from "@games/backgammon-render";
import { playRandomGame, renderGame, replay } from "@games/carcassonne";
import { aim, renderHouse, simulate } from "@games/curling";
import { likelyScorecards, renderLikely } from "@games/score-finder";
import type { Plugin } from "vite";

const MODULE = "virtual:home-pictures";

function curling(): string {
  const stones = [
    { x: 0.22, y: 0.31, team: "yellow" },
    { x: -0.52, y: 0.38, team: "red" },
    { x: 0.61, y: 0.78, team: "yellow" },
    { x: -0.35, y: -0.95, team: "red" },
    { x: -1.25, y: 0.85, team: "yellow" },
  ] as const;
  const thrown = simulate(stones, aim({ x: 0.16, y: 0.31 }, { weight: "control" }), {
    paths: true,
  });
  return renderHouse(thrown.stones, { paths: thrown.paths, front: -2.2, caption: "" });
}

const PICTURES = {
  curling,
  backgammon: () =>
    renderPosition("XGID=-a-B--E-B-a-dDB--b-bcb----:1:1:1:63:0:0:0:7:10", { play: "13/10* 13/7" }),
  carcassonne: () =>
    renderGame(replay(playRandomGame({ seed: 5, record: true }).record, { move: 22 }), {
      scores: false,
    }),
  "score-finder": () => renderLikely(likelyScorecards({ score: 1418, xCount: 48, shots: 150 })),
};

/** Draws the home page's pictures when the site is built, so that it loads no library. */
export function homePictures(): Plugin {
  return {
    name: "home-pictures",
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : undefined),
    load(id) {
      if (id !== `\0${MODULE}`) return;
      const entries = Object.entries(PICTURES).map(([game, draw]) => {
        const source = draw();
        const url =
          this.environment.mode === "build"
            ? `import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: "asset", name: `${game}.svg`, source })}`
            : JSON.stringify(`data:image/svg+xml,${encodeURIComponent(source)}`);
        const title = /<title>(.*?)<\/title>/.exec(source)?.[1];
        return `"${game}": { url: ${url}, title: ${JSON.stringify(title)} }`;
      });
      return `export default { ${entries.join(", ")} };`;
    },
  };
}
