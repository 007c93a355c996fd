// The expert's evaluation written plainly: inputs by name, dense networks, and nothing remembered.
import { unpackLayer } from "@games/internal/network";
import { Input, PlayerInput, SiteInput } from "../src/expert/features";
import { networksOf } from "../src/expert/model";
import { WEIGHTS } from "../src/expert/weights";
import { playingIn } from "./plain-rules";
import { LAND_EDGES, plainSurvey, SIDES, slotsOn, step, sum } from "./plain-sites";

const NETWORKS = networksOf(WEIGHTS.map(unpackLayer));
const NAMES = [
  "held road",
  "held city",
  "held field",
  "free road",
  "free city",
  "free field",
  "monastery",
  "player",
];

const product = (values) => values.reduce((total, value) => total * value, 1);
const mean = (values) => sum(values) / values.length;
const capped = (value) => Math.min(4, value);
const under = (limit, value) => Math.max(0, 1 - value / limit);

/** An input that is a list fills the places from its own on. */
function run(name, places, inputs) {
  let values = [];
  for (const [input, value] of Object.entries(inputs)) {
    for (const [at, each] of [value].flat().entries())
      values[(places[input] ?? Input[input]) + at] = Number(each);
  }
  const { layers } = NETWORKS[NAMES.indexOf(name)];
  for (const layer of layers) {
    const weight = (input, unit) => layer.weights[input * layer.outputs + unit];
    const sums = Array.from({ length: layer.outputs }, (_, unit) =>
      values.reduce(
        (total, value, input) => total + value * weight(input, unit),
        weight(layer.inputs, unit),
      ),
    );
    values = layer === layers.at(-1) ? sums : sums.map((value) => Math.max(0, value));
  }
  return values;
}

function seatsOf(game, { tilesLeft, odds }) {
  const playing = playingIn(game);
  const hands = playing.map(
    (player) => game.supplies[player].meeple + (game.supplies[player].big ?? 0),
  );
  const drawerAt = (turn) => playing[(playing.indexOf(game.player) + turn) % playing.length];
  return playing.map((player, at) => {
    const hand = hands[at];
    const drawers = Array.from({ length: tilesLeft }, (_, turn) => drawerAt(turn));
    const draws = drawers.filter((drawer) => drawer === player).length;
    const rivals = hands.toSpliced(at, 1);
    const inputs = {
      draws: capped(draws / 35),
      underTenDraws: under(10, draws),
      underThreeDraws: under(3, draws),
      isToMove: 1 - playing.findIndex((_, turn) => drawerAt(turn) === player) / rivals.length,
      drawsLastTile: drawers.at(-1) === player,
      crowd: 1 - 1 / rivals.length,
      hand: hand / 7,
      handIsLow: under(3, hand),
      handIsEmpty: hand === 0,
      rivalHand: mean(rivals) / 7,
      rivalHandIsLow: mean(rivals.map((each) => under(3, each))),
      rivalHandIsEmpty: mean(rivals.map((each) => Number(each === 0))),
    };
    return {
      player,
      hand,
      inputs,
      odds: (tiles) => odds(tiles, draws),
      rivalOdds: (tiles) => odds(tiles, tilesLeft - draws),
    };
  });
}

/** Each edge that a tile in a hole next to this one could turn to it, and how many tiles could. */
function approaches({ edgesAt, isHole, count }, cell) {
  return SIDES.filter((side) => isHole(step(cell, side))).flatMap((side) =>
    LAND_EDGES.map((edge) => ({
      side,
      edge,
      tiles: count(edgesAt(step(cell, side)).with(side ^ 2, edge)),
      edges: edgesAt(cell).with(side, edge),
    })),
  );
}

function fillingInputs(survey, site, seat) {
  const { count, edgesAt, tilesLeft } = survey;
  const fits = site.holes.map((cell) => count(edgesAt(cell)));
  const fewest = Math.min(tilesLeft, ...fits);
  const always = { holes: fits.length / 4, fillsAtOnce: capped(sum(fits) / tilesLeft) };
  if (fewest === 0) return { ...always, isDead: 1 };
  const blocks = (site.isHeld ? site.holes : []).flatMap((cell, at) =>
    approaches(survey, cell)
      .map(({ tiles, edges }) => ({ tiles, left: count(edges) }))
      .filter(({ left }) => left < fits[at]),
  );
  const risk = (weights) => {
    const tiles = sum(blocks.map(({ tiles, left }) => tiles * (weights[left] ?? 0)));
    return (2 * tiles) / (tiles + tilesLeft);
  };
  return {
    ...always,
    scarcity: 2 / (fewest + 1),
    hasLastTile: fewest === 1,
    fillChance: product(fits.map(seat.odds)),
    rivalFillChance: product(fits.map(seat.rivalOdds)),
    waitToFill: capped(sum(fits.map((tiles) => 2 / (tiles + 1)))),
    killRisk: risk([1]),
    chokeRisk: risk([0, 1, 0.5]),
  };
}

function closingInputs({ tilesLeft }, { isDead, closers, worth, points, goods }, seat) {
  const closeChance = product(closers.map(seat.odds));
  return (
    !isDead && {
      closeChance,
      rivalCloseChance: product(closers.map(seat.rivalOdds)),
      closesAtOnce: closers.length === 1 && (2 * closers[0]) / tilesLeft,
      waitToClose: capped(sum(closers.map((tiles) => 2 / (tiles + 1)))),
      closeChanceTimesGain: capped((closeChance * (worth - points)) / 10),
      goods: goods / 2,
    }
  );
}

function fieldInputs({ usualOdds }, { holes, spots, openCities }) {
  const prospects = (isHeld) =>
    sum(
      openCities
        .filter((city) => city.isHeld === isHeld)
        .map(({ closers }) => product(closers.map(usualOdds))),
    );
  return {
    holes: capped(holes.length / 10),
    size: Math.sqrt(spots.length) / 4,
    openCities: openCities.length / 3,
    heldProspects: prospects(true) / 2,
    freeProspects: prospects(false) / 2,
  };
}

function holderInputs({ strength, specials }, { player }) {
  const [own, rival] = [strength[player], Math.max(...strength.toSpliced(player, 1))];
  return {
    extraStrength: (own - 1) / 2,
    rivalStrength: rival / 2,
    isTied: own === rival,
    isBehind: own < rival,
    hasOwnSpecial: specials[player],
    hasRivalSpecial: sum(specials) > specials[player],
  };
}

function invasionInputs(survey, { type, openings, worth }) {
  const ways = openings.flatMap(({ cell, slots }) =>
    approaches(survey, cell).map(
      ({ side, edge, tiles, edges }) =>
        tiles * survey.usualOdds(survey.joining(edges, slots, slotsOn(type, side, edge))),
    ),
  );
  const risk = sum(ways) / (sum(ways) + survey.tilesLeft);
  return { invasionRisk: 2 * risk, invasionStake: capped((risk * worth) / 10) };
}

function joinInputs({ neighbours, joining, edgesAt, tilesLeft }, site, seat, seats) {
  const partners = new Map();
  for (const opening of site.openings) {
    for (const { other, slots } of neighbours(site, opening)) {
      if (!other.isHeld && (!site.isHeld || other.worth === 0)) continue;
      partners.set(
        other,
        (partners.get(other) ?? 0) + joining(edgesAt(opening.cell), opening.slots, slots),
      );
    }
  }
  const ours = site.isHeld
    ? site.strength
    : site.strength.map((_, player) => Number(player === seat.player));
  // In whole numbers: what the player is paid, times the number of rivals, less what they all are.
  const edgeOf = (strength) => {
    const paid = strength.map((share) => Number(share > 0 && share === Math.max(...strength)));
    return seats.length * paid[seat.player] - sum(seats.map(({ player }) => paid[player]));
  };
  const stakeIn = ({ points, worth }) => (points + worth) / 2;
  const [joinChance, joinStake, joinStakeAtOnce] = [0, 1, 2].map(() => [0, 0, 0, 0]);
  for (const [other, found] of partners) {
    const tiles = Math.min(found, tilesLeft);
    const merged = edgeOf(ours.map((share, player) => share + other.strength[player]));
    const points =
      ((merged - edgeOf(ours)) * stakeIn(site) +
        (merged - edgeOf(other.strength)) * stakeIn(other)) /
      (seats.length - 1);
    const effect = [!other.isHeld, points === 0, points > 0, true].indexOf(true);
    const size = effect === 1 ? stakeIn(other) : Math.abs(points);
    const chance = (effect === 3 ? seats[(seats.indexOf(seat) + 1) % seats.length] : seat).odds(
      tiles,
    );
    joinChance[effect] = Math.max(joinChance[effect], chance);
    joinStake[effect] += (chance * size) / 10;
    joinStakeAtOnce[effect] += (3 * tiles * size) / tilesLeft / 10;
  }
  return {
    joinChance,
    joinStake: joinStake.map(capped),
    joinStakeAtOnce: joinStakeAtOnce.map(capped),
  };
}

function readSite(survey, site, seat, seats) {
  const { type, points, worth, holes, isHeld, isMonasteryOrGarden } = site;
  const inputs = {
    ...seat.inputs,
    points: capped(points / 10),
    worth: capped(worth / 10),
    rootOfWorth: Math.sqrt(worth / 10),
    ...(isHeld && holderInputs(site, seat)),
    ...(type === "field" ? fieldInputs(survey, site) : fillingInputs(survey, site, seat)),
    ...(site.closers && closingInputs(survey, site, seat)),
    ...(!isMonasteryOrGarden && {
      hasOneHole: holes.length === 1,
      hasTwoHoles: holes.length === 2,
      ...(isHeld && invasionInputs(survey, site)),
      ...joinInputs(survey, site, seat, seats),
    }),
  };
  const name = isMonasteryOrGarden ? "monastery" : `${isHeld ? "held" : "free"} ${type}`;
  const [correction, share, ...notes] = run(name, SiteInput, inputs);
  return {
    seat,
    isHeld,
    notes,
    points: site.payouts[seat.player] + 3 * correction + 0.3 * share * worth,
  };
}

function goodsLead({ supplies, sets }, { player }, tilesLeft) {
  const leads = ["wine", "grain", "cloth"].map(
    (goods) =>
      supplies[player][goods] -
      Math.max(...supplies.toSpliced(player, 1).map((each) => each[goods])),
  );
  if (!sets.includes("traders-builders")) return 0;
  return sum(leads.map((lead) => (5 * lead) / Math.sqrt(lead ** 2 + tilesLeft / 25)));
}

/** Each player's expected points and the spread, in a game with tiles left and none in hand. */
export function plainOutlook(game) {
  const survey = plainSurvey(game);
  const { tilesLeft, pool, sites } = survey;
  const seats = seatsOf(game, survey);
  const readings = sites.flatMap((site) => {
    const isOpen =
      site.openings.length > 0 && (site.type !== "field" || (site.worth > 0 && game.rules.farmers));
    const readers = seats.filter(({ player }) =>
      site.isHeld ? site.strength[player] > 0 : isOpen && player === game.player,
    );
    return readers.map((seat) => readSite(survey, site, seat, seats));
  });
  const notesOf = (wanted, share = 1) =>
    [0, 1, 2, 3].map((at) => share * sum(readings.filter(wanted).map(({ notes }) => notes[at])));
  const monasteries = sum(
    pool.filter(({ tile }) => tile.monastery && tile.river.length === 0).map(({ count }) => count),
  );
  const results = seats.map((seat) => {
    const { big = 0, pig = 0, builder = 0, abbot = 0 } = game.supplies[seat.player];
    const forGoods = goodsLead(game, seat, tilesLeft);
    const [correction, logOfSpread] = run("player", PlayerInput, {
      ...seat.inputs,
      hasOneInHand: seat.hand === 1,
      hasTwoInHand: seat.hand === 2,
      monasteriesLeft: capped(monasteries / 4),
      monasteryAtOnce: (4 * monasteries) / (tilesLeft + 4),
      hasNoFarmers: !game.rules.farmers,
      isExtraTurn: game.isExtraTurn,
      hasBig: big,
      hasPig: pig,
      hasBuilder: builder,
      hasAbbot: abbot,
      goodsLead: forGoods / 10,
      ownNotes: notesOf((each) => each.isHeld && each.seat === seat),
      rivalNotes: notesOf((each) => each.isHeld && each.seat !== seat, 1 / (seats.length - 1)),
      freeNotes: notesOf((each) => !each.isHeld),
    });
    const forSites = sum(readings.filter((each) => each.seat === seat).map(({ points }) => points));
    return { points: game.scores[seat.player] + forSites + forGoods + 3 * correction, logOfSpread };
  });
  return {
    points: game.names.map(
      (_, player) => results[playingIn(game).indexOf(player)]?.points ?? -Infinity,
    ),
    spread: Math.sqrt(tilesLeft) * Math.exp(mean(results.map(({ logOfSpread }) => logOfSpread))),
  };
}
