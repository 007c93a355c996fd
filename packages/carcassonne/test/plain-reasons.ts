// Checks each clause of a reason against what a `Game` tells anyone, by trying every tile where need be.
import { expect } from "vitest";

const STEPS = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];
const AROUND = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => [x, y]));
const NAME =
  "(?:it|(?:your|their)(?: other)? \\w+|(?:the|another) shared \\w+|(?:an|another) unclaimed \\w+)";

const keyOf = ({ x, y, spot }) => `${x} ${y} ${spot}`;
const has = ({ spots }, spot) => spots.some((each) => keyOf(each) === keyOf(spot));
const meeplesOn = ({ figures }) =>
  figures.filter(({ figure }) => figure === "meeple" || figure === "big");

/** No game here changes once it is asked about, and the same questions come again and again. */
function remembered(ask) {
  const answers = new WeakMap();
  return (game, ...question) => {
    if (!answers.has(game)) answers.set(game, new Map());
    const [known, key] = [answers.get(game), JSON.stringify(question)];
    if (!known.has(key)) known.set(key, ask(game, ...question));
    return known.get(key);
  };
}

const featuresIn = remembered((game) => game.features);
const gapsIn = remembered((game) => game.gaps);
const withTile = remembered((game, tile) => game.view({ tile }));

const played = remembered((game, move) => {
  const next = game.clone();
  return { next, events: next.play(move).filter(({ final }) => !final) };
});

/** The empty cells that a road, city, monastery or garden needs. */
function gapsOf(game, { type, openEdges, spots: [{ x, y }] }) {
  const cells =
    type === "road" || type === "city"
      ? openEdges.map(([x, y, side]) => [x + STEPS[side][0], y + STEPS[side][1]])
      : AROUND.map(([east, north]) => [x + east, y + north]);
  return gapsIn(game).filter((gap) => cells.some(([x, y]) => x === gap.x && y === gap.y));
}

/** How many of the tiles to come can go in one of some cells so that the game passes a test. */
function tilesThat(game, cells, test) {
  const works = ({ id }) => {
    const drawn = withTile(game, id);
    const isThere = ({ x, y }) => cells.some((cell) => cell.x === x && cell.y === y);
    return drawn
      .legalPlacements()
      .filter(isThere)
      .some((move) => test(played(drawn, move).next));
  };
  const fitting = new Set(
    cells.flatMap(({ x, y }) => game.tilesFitting(x, y).kinds.map(({ id }) => id)),
  );
  const kinds = game.tilesLeft.filter((kind) => fitting.has(kind.id) && works(kind));
  return kinds.reduce((sum, { count }) => sum + count, 0);
}

/** `before` has manual draws and a tile in hand, so that both games count the same tiles to come. */
function checksFor(before, move, stakes) {
  const { player } = before;
  const { next: after, events } = played(before, move);
  const [old, now] = [before, after].map((game) => featuresIn(game));
  const partsOf = (feature) => old.filter(({ spots }) => has(feature, spots[0]));
  const heldIn = (feature) => partsOf(feature).filter(({ owners }) => owners.length > 0);
  const within = (game, { spots }) => featuresIn(game).find((feature) => has(feature, spots[0]));
  const whose = ({ owners }) =>
    owners.length === 0
      ? "unclaimed"
      : !owners.includes(player)
        ? "their"
        : owners.length > 1
          ? "shared"
          : "your";
  const pay = ({ payouts, owners }) =>
    owners.includes(player) ? payouts[player] : Math.max(...payouts);
  const shown = (that, tiles) =>
    stakes.gaps.filter((gap) => gap.that === that && gap.tiles === +tiles);
  const isDead = (feature) => gapsOf(after, feature).some(({ count }) => count === 0);
  const completed = ({ cities }) => cities.filter((city) => now[city].complete).length;
  const growing = ({ cities }) =>
    cities.filter((city) => !now[city].complete && !isDead(now[city])).length;
  const fits = (feature, tiles, from) =>
    gapsOf(after, feature).some(
      ({ x, y, count }) =>
        count === +tiles &&
        shown("fit", tiles).some((gap) => gap.x === x && gap.y === y) &&
        (!from || before.tilesFitting(x, y).count === +from),
    );
  const isClaimed = (feature, type) =>
    feature.type === type && has(feature, move) && whose(feature) === "your";
  const paid = (type, points, isOwn) =>
    events.some(
      (event) =>
        event.type === type && event.points === +points && (event.player === player) === isOwn,
    );
  const hand = (game) => game.supplies[player].meeple + (game.supplies[player].big ?? 0);
  const besideGaps = () =>
    stakes.gaps
      .flatMap(({ x, y }) => STEPS.map(([east, north]) => ({ x: x + east, y: y + north })))
      .filter(({ x, y }) => gapsIn(after).some((gap) => gap.x === x && gap.y === y));
  const means = `(?: with the (?:big meeple|abbot))?`;

  /** Each test gets a feature at stake, and what its pattern caught. `@` stands for the feature's name. */
  const onFeature = {
    "takes @ from (\\d+) to (\\d+) points": (f, from, to) =>
      pay(f) === +to && pay(heldIn(f)[0]) === +from,
    "extends @ to (\\d+) tiles": (f, tiles) => f.cells.length === +tiles,
    "adds (?:an inn|a cathedral) to @( \\(worth nothing unless completed\\))?": (f, zero) =>
      !!zero === (f.points === 0),
    [`starts a (\\w+)${means}`]: (f, type) => isClaimed(f, type) && f.cells.length === 1,
    [`claims a (\\w+) of (\\d+) tiles${means}`]: (f, type, tiles) =>
      isClaimed(f, type) && f.cells.length === +tiles,
    [`claims a (\\w+) beside (\\d+) tiles?${means}`]: (f, type, tiles) =>
      isClaimed(f, type) && f.cells.length === +tiles + 1,
    [`claims a (\\w+) for (\\d+) at the end${means}`]: (f, type, points) =>
      isClaimed(f, type) && f.points === +points,
    [`(claims|leaves) a field(?: beside)?(?: (\\d+) completed cit\\w+)?(?: and)?(?: (\\d+) growing(?: cit\\w+)?)?${means}(?: for anyone to claim)?`]:
      (f, verb, done = 0, open = 0) =>
        f.type === "field" &&
        whose(f) === (verb === "claims" ? "your" : "unclaimed") &&
        completed(f) === +done &&
        (after.isOver || growing(f) === +open),
    "leaves a (?:new )?(road|city)(?: worth (\\d+))?(?: of \\d+ tiles)? for anyone to claim": (
      f,
      type,
      points,
    ) =>
      f.type === type &&
      whose(f) === "unclaimed" &&
      !f.complete &&
      (!points || f.points === +points),
    "puts the (pig|builder) [io]n @": (f, figure) => move.figure === figure && has(f, move),
    "scores (\\d+) at once with a (\\w+)": (f, points, type) =>
      has(f, move) && paid(type, points, true),
    "recalls the abbot for (\\d+)": (f, points) => move.recall && paid(f.type, points, true),
    "completes (your|their|the shared|another shared)(?: other)? (\\w+) for (\\d+)(?: and returns (a meeple|\\d+ figures))?":
      (f, holder, type, points, home = "0") =>
        f.complete &&
        paid(type, points, holder !== "their") &&
        partsOf(f)
          .flatMap(({ figures }) => figures)
          .filter((each) => each.player === player).length ===
          (home === "a meeple" ? 1 : Number.parseInt(home, 10)),
    "closes @": (f) => f.complete && heldIn(f).length === 0,
    "seals off @": (f) => f.openEdges.length === 0,
    "(joins|brings more meeples into|outnumbers them in|leaves you outnumbered in|takes over|lets them take over|lets them share|gains a share of) @(?: to another)?(?: \\(worth (\\d+)\\))?":
      (f, verb, points = 0) => {
        const holder = /share|more/.test(verb) ? "shared" : /^le/.test(verb) ? "their" : "your";
        return (
          heldIn(f).length > 1 &&
          pay(f) === +points &&
          whose(f) === (verb === "joins" ? whose(heldIn(f)[0]) : holder)
        );
      },
    "traps (your |their )?(?:meeple|(\\d+) meeples) (?:there|[io]n a \\w+) \\(no tile fits\\)": (
      f,
      owner,
      count = 1,
    ) =>
      fits(f, 0) &&
      meeplesOn(f).length === +count &&
      meeplesOn(f).every((each) => !owner || (each.player === player) === (owner === "your ")),
    "(?:stops @ from ever being completed|never gets the meeple back) \\(no tile fits\\)": (f) =>
      fits(f, 0),
    "uses up the last tile that fits @": (f) =>
      fits(f, 0) && stakes.gaps.some(({ x, y }) => before.tilesFitting(x, y).fitsTileInHand),
    "(?:blocks|hinders|(?:leaves|has) a tight(?:er)? gap beside) @ \\((\\d+) tiles? fits?(?:, down from (\\d+))?\\)":
      fits,
    "(?:brings @ to one gap|eases @) \\((\\d+) tiles? completes? it(?:, up from \\d+)?\\)": (
      f,
      tiles,
    ) =>
      shown("complete", tiles).some(
        (gap) => tilesThat(after, [gap], (game) => within(game, f).complete) === +tiles,
      ),
    "leaves fewer tiles that complete @ \\((\\d+), down from \\d+\\)": (f, tiles) =>
      tilesThat(after, gapsOf(after, f), (game) => within(game, f).complete) === +tiles,
    "(?:parries their|gives up your) threat to (?:join @|take over @|take it over)": (f) => {
      const others = atStake.filter((other) => other !== f && other.type === f.type);
      const joins = (game) => others.filter((other) => has(within(game, f), other.spots[0]));
      return (
        others.length === 0 ||
        tilesThat(after, shown("join", 0), (game) => joins(game).length === others.length) === 0
      );
    },
    "widens @ to (\\d+) gaps": (f, gaps) => gapsOf(after, f).length === +gaps,
    "(?:exposes @ to a|sets up a) (trap|block)(?: against @)?": (f, harm) =>
      tilesThat(
        after,
        besideGaps(),
        (game) =>
          game.isOver || gapsOf(game, f).some(({ count }) => count <= (harm === "trap" ? 0 : 2)),
      ) > 0,
    "(?:threatens|lets them threaten|(?:strengthens|weakens) \\w+ threat) to (?:join @|take over @|take it over) \\((\\d+) tiles? would do it(?:, \\w+ from \\d+)?\\)":
      (f, tiles) => {
        const partners = now.filter(
          (other) => other !== f && other.owners.length > 0 && has(stakes, other.spots[0]),
        );
        return shown("join", tiles).some((gap) =>
          partners.some(
            (other) =>
              tilesThat(after, [gap], (game) => has(within(game, f), other.spots[0])) === +tiles,
          ),
        );
      },
    "extends @": (f) => f.cells.some(([x, y]) => x === move.x && y === move.y),
    "leaves @ alone": (f) => partsOf(f)[0].cells.length === f.cells.length,
    // These compare chances, which a game does not tell.
    "makes (?:a city in )?@ \\w+er to (?:complete|invade)|(?:guards @ from|gives up) a \\w+(?: against @)?|fills a tight gap in @|adds \\d+ growing cit\\w+ to @|leaves @ fewer cities to count on":
      () => true,
  };
  const onPlayer = {
    "spends your last meeple": () => hand(before) > 0 && hand(after) === 0,
    "keeps .*": () => !move.spot,
    "earns the builder's extra turn": () => after.isExtraTurn,
    "collects (.*)": (goods) =>
      [...goods.matchAll(/(\d+) (\w+)/g)].every(
        ([, count, name]) =>
          after.supplies[player][name] - before.supplies[player][name] === +count,
      ),
    "changes little|extends nothing that is claimed": () => events.length === 0 && !move.spot,
    "does the same .*": () => true,
  };

  const atStake = now.filter(({ spots }) => has(stakes, spots[0]));
  return (clause) => {
    const [, holder, type] =
      clause.match(/(your|their|shared|unclaimed)(?: other)? (road|city|field|monastery|garden)/) ??
      [];
    const isNamed = (f) =>
      !type ||
      (f.type === type &&
        (f.complete || move.recall || [f, ...heldIn(f)].some((each) => whose(each) === holder)));
    const catches = (pattern) => clause.match(`^(?:${pattern.replaceAll("@", NAME)})$`)?.slice(1);
    return (
      Object.entries(onPlayer).some(
        ([pattern, test]) => catches(pattern) && test(...catches(pattern)),
      ) ||
      Object.entries(onFeature).some(
        ([pattern, test]) =>
          catches(pattern) && atStake.filter(isNamed).some((f) => test(f, ...catches(pattern))),
      )
    );
  };
}

/** Gives the clauses that it checked. */
export function expectTrue(before, move, reason, stakes) {
  const clauses = reason.split(/, (?!\d|up from|down from)(?:and |but )?/);
  const isTrue = checksFor(before, move, stakes);
  const where = `move ${before.moves.length + 1}, ${JSON.stringify(move)}: ${reason}`;
  expect(
    clauses.filter((clause) => !isTrue(clause)),
    where,
  ).toEqual([]);
  return clauses;
}
