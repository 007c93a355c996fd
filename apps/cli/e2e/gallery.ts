// Every sort of picture that the libraries draw, for formats-alike.test.ts. A new one needs a line.
import * as backgammon from "@games/backgammon-render";
import { renderScores } from "@games/backgammon-render/engine";
import * as carcassonne from "@games/carcassonne";
import * as curling from "@games/curling";
import { pictureSize, svgDocument, tag } from "@games/internal";
import * as scoreFinder from "@games/score-finder";
import { GNUBG_TEXT, XG_CUBE, XG_PLAY } from "../../../packages/backgammon-render/test/analyzed";
import { judgedMatch, reportOf } from "../../../packages/backgammon-render/test/season";

export const LIBRARIES = { backgammon, carcassonne, curling, scoreFinder };

const MIDDLE_GAME = "XGID=aa--BBCB-BA-bA---b-fb-a--A:1:-1:1:43:2:4:0:7:10";
const BEAR_OFF = "XGID=-GAB-A--------------acbd--:2:1:1:53:3:1:0:9:10";

/** Small pictures of one size, six to a row. */
function sheetOf(pictures) {
  const { width, height } = pictureSize(pictures[0]);
  const place = (at) => `translate(${width * (at % 6)} ${height * Math.floor(at / 6)})`;
  const size = { width: 6 * width, height: Math.ceil(pictures.length / 6) * height };
  const placed = pictures.map((picture, at) => tag("g", { transform: place(at) }, picture));
  return svgDocument({ ...size, title: "", description: "" }, ...placed);
}

function* backgammonAnalyses(library) {
  const { makeCards, parseAnalysis, parseMatch, renderCard, renderErrorChart } = library;
  const { position, analysis, comment } = parseAnalysis(XG_PLAY);
  const match = parseMatch(GNUBG_TEXT);
  yield [
    "a table of plays",
    library.renderPosition(position, { analysis, comment, play: "24/23 13/10" }),
  ];
  const { position: doubled, ...notes } = parseAnalysis(XG_CUBE);
  yield ["a cube decision", library.renderPosition(doubled, notes)];
  yield ["a small diagram", library.renderPosition(MIDDLE_GAME, { width: 300, away: true })];
  yield ["plays side by side", library.renderPlays(position, { analysis })];
  yield ["a play beside the best", library.renderMove(position, { analysis, play: "24/23 13/10" })];
  yield ["the cube at every score", renderScores(BEAR_OFF, { matchLength: 6, plies: 0 })];
  yield ["a chart of errors", renderErrorChart(match)];
  const season = reportOf({ "a.txt": match, "b.mat": judgedMatch(1, { players: match.players }) });
  const [figures, examples] = library.renderReport(season);
  yield ["a report's figures", figures];
  yield ["a report's examples", examples];
  yield ["the back of a card", renderCard(makeCards([match])[0]).back];
}

function* backgammonPictures({ renderBoard, renderBooklet, renderPosition, themes }) {
  yield ["the classic board", renderBoard()];
  const figures = [MIDDLE_GAME, BEAR_OFF].map((id) => ({
    draw: (look) => renderPosition(id, look),
  }));
  yield ["a booklet's page", ...renderBooklet(figures, { paper: "letter" })];
  for (const theme of Object.keys(themes))
    yield [`the ${theme} theme`, renderPosition(MIDDLE_GAME, { theme, play: "bar/22* 13/9" })];
  const names = { top: "דני בן-דוד (2)", bottom: "Nguyễn Ἀθηνᾶ" };
  yield ["a bear-off", renderPosition(BEAR_OFF, { play: "5/off 3/off", names, caption: "Жук" })];
  const marks = [
    { type: "point", point: 20, color: "rebeccapurple" },
    { type: "arrow", from: 24, to: 20, color: "#c8372d80" },
    { type: "label", point: 13, text: "Midpoint", color: "hsl(120 100% 25%)" },
  ];
  const theme = { background: "transparent", frame: "Navy", dark: "currentColor" };
  yield ["marks and a user's colours", renderPosition(MIDDLE_GAME, { marks, theme })];
}

function* carcassonnePictures(library) {
  const { Game, greedyBot, renderFigure, renderGame, renderTile, knownSets, tileSet } = library;
  for (const set of [...knownSets, "river-2021" as const])
    yield [`each tile of ${set}`, sheetOf(tileSet(set).map(({ tile }) => renderTile(tile)))];
  yield ["a tile's spots", renderTile("D", { spots: true, rotation: 1 })];
  const figures = ["meeple", "big", "pig", "builder", "abbot"];
  yield ["each figure", sheetOf(figures.map((figure, player) => renderFigure(player, { figure })))];
  const game = new Game({ seed: 3, players: 3, sets: knownSets });
  const bot = greedyBot({ seed: 1 });
  for (let turn = 0; turn < 45; turn++) game.play(bot.chooseMove(game.view()));
  const highlights = { legalCells: true, lastMove: true, preview: game.legalMoves()[0] };
  yield ["a game with every set", renderGame(game, { ...highlights, width: 1000 })];
  const aids = { coordinates: true, deadCells: true, fitCounts: true, fieldOwners: true };
  yield ["a game with its aids", renderGame(game, { ...aids, width: 1000 })];
  const record = game.toRecord();
  const review = library.reviewGame(record, { playouts: 1 });
  yield ["a Carcassonne review", library.renderReview(review)];
  yield ["a move beside the best", library.renderReviewedMove(record, review.moves.at(-1))];
}

function* curlingPictures(library) {
  const { renderHouse, renderOutcomes, renderScoreboard, renderSheet } = library;
  const stones = [
    { x: -0.3, y: -0.55, team: "yellow" },
    { x: 0.35, y: -0.05, team: "yellow" },
    { x: 1.25, y: -0.8, team: "red" },
  ];
  yield ["a house", renderHouse(stones, { labels: true, circles: true })];
  const shot = { team: "red", speed: 3.25, angle: 0.0205, turn: "ccw" };
  const hit = library.simulate(stones, shot, { paths: true });
  yield ["a shot", renderHouse(hit.stones, { paths: hit.paths })];
  yield ["a sheet", renderSheet(hit.stones, { paths: hit.paths })];
  const ends = [0, 2, -1, -2, 1, -1, 3, -1].map((red) => [Math.max(red, 0), Math.max(-red, 0)]);
  const game = { format: "team", scheduledEnds: 8, firstHammer: "red", ends };
  yield ["a scoreboard", renderScoreboard(game)];
  yield ["a club's board", renderScoreboard(game, { board: "club" })];
  yield [
    "a call",
    renderHouse(hit.stones, { paths: hit.paths, call: library.callShot(stones, shot) }),
  ];
  const log = "end,shot,x_m,y_m,team\n1,15,1.5,0,R\n1,16,1.5,0,R";
  const review = library.reviewGame(library.parseShotLog(log, { scheduledEnds: 1 }).games[0]);
  yield ["a review", library.renderReview(review)];
  yield ["a reviewed end", library.renderReviewedEnd(review, 1)];
  const scout = new library.Scout({ team: "Red" });
  scout.addScore(game);
  yield ["a scouting report", library.renderScouting(scout.report())];
  yield ["a scouting report's page", library.renderScoutingPages(scout.report())[0]];
  yield ["a table of outcomes", renderOutcomes(library.fitOutcomeTable([game]))];
}

function* scoreFinderPictures({
  likelyScorecards,
  renderLikely,
  reviewCard,
  renderCard,
  keepSeason,
  parseResults,
  renderSeason,
}) {
  const scores = [540, 551, 535, 562].map(
    (score, at) => `2026-10-1${at},Ann Ash,Portsmouth,Recurve Women,${score}`,
  );
  const { lines } = parseResults(["Date,Name,Round,Class,Score", ...scores].join("\n"));
  yield ["an archer's season", ...renderSeason(keepSeason([{ name: "October", lines }]))];
  const likely = likelyScorecards({ score: 650, xCount: 10, round: "wa720-70" });
  for (const layout of ["wide", "tall"])
    yield [`likely scorecards, ${layout}`, renderLikely(likely, { layout })];
  const york = { score: 809, hits: 137, round: "york", subtotals: [344, 301, 164] };
  yield ["likely scorecards by pass", renderLikely(likelyScorecards(york))];
  const card = { card: "X=48 10=34 9=55 8=11 M=2", round: "ppc-1500" };
  yield ["a known card on oblong rings", renderCard(reviewCard(card))];
}

/** Each picture's name and SVG. */
export function drawGallery(libraries) {
  return [
    ...backgammonPictures(libraries.backgammon),
    ...backgammonAnalyses(libraries.backgammon),
    ...carcassonnePictures(libraries.carcassonne),
    ...curlingPictures(libraries.curling),
    ...scoreFinderPictures(libraries.scoreFinder),
  ];
}
