// All that the model is told: about a site as one player sees it, and about a player. Each input is
// scaled to about 1. After any change here, train again.
import type { SparseVector } from "@games/internal/network";
import { countOf, countsWith, largestCount } from "../engine/player-counts";
import { NodeType } from "../engine/tables";
import type { FigureName } from "../types";
import type { Site } from "./holes";
import { Effect, Joins } from "./joins";
import type { Seat } from "./seat";
import type { Survey } from "./survey";

export enum Input {
  // The clock and the hands, for a site and for a player alike.
  draws,
  underTenDraws,
  underThreeDraws,
  isToMove,
  drawsLastTile,
  crowd,
  hand,
  handIsLow,
  handIsEmpty,
  rivalHand,
  rivalHandIsLow,
  rivalHandIsEmpty,
  shared,
}

export enum SiteInput {
  // biome-ignore lint/style/useLiteralEnumMembers: it goes on from the shared inputs
  points = Input.shared,
  worth,
  rootOfWorth,
  holes,
  hasOneHole,
  hasTwoHoles,
  // Who holds it.
  extraStrength,
  rivalStrength,
  isTied,
  isBehind,
  /** A pig, a builder or an abbot. */
  hasOwnSpecial,
  hasRivalSpecial,
  // What can fill the holes of a road, a city, a monastery or a garden.
  isDead,
  scarcity,
  hasLastTile,
  fillChance,
  rivalFillChance,
  fillsAtOnce,
  waitToFill,
  // What can end a road or city.
  closeChance,
  rivalCloseChance,
  closesAtOnce,
  waitToClose,
  closeChanceTimesGain,
  goods,
  // What a rival can do in the holes next to its own.
  killRisk,
  chokeRisk,
  invasionRisk,
  invasionStake,
  // A field.
  size,
  openCities,
  heldProspects,
  freeProspects,
  // Joins, with one of each for the four effects.
  joinChance,
  joinStake = joinChance + 4,
  joinStakeAtOnce = joinStake + 4,
  count = joinStakeAtOnce + 4,
}

export enum PlayerInput {
  // biome-ignore lint/style/useLiteralEnumMembers: it goes on from the shared inputs
  hasOneInHand = Input.shared,
  hasTwoInHand,
  monasteriesLeft,
  monasteryAtOnce,
  hasNoFarmers,
  isExtraTurn,
  hasBig,
  hasPig,
  hasBuilder,
  hasAbbot,
  goodsLead,
  ownNotes,
  rivalNotes = ownNotes + 4,
  freeNotes = rivalNotes + 4,
  count = freeNotes + 4,
}

/** How many numbers of the model's own choosing a site passes on to the network for players. */
export const NOTES = PlayerInput.rivalNotes - PlayerInput.ownNotes;

const IN_HAND: Readonly<Record<FigureName, number>> = {
  meeple: Input.hand,
  big: PlayerInput.hasBig,
  pig: PlayerInput.hasPig,
  builder: PlayerInput.hasBuilder,
  abbot: PlayerInput.hasAbbot,
};

const USUAL_DRAWS = 35;
const FULL_HAND = 7;
const LOW_HAND = 3;
const POINTS = 10;
/** Past this, as with hundreds of a user's tiles, an input stays as the model has seen it. */
const LARGEST = 4;

/** 1 at nothing, falling to 0 at `limit`. */
const under = (limit: number, value: number) => (value < limit ? 1 - value / limit : 0);
const capped = (value: number) => Math.min(value, LARGEST);
const flag = (isSet: boolean) => (isSet ? 1 : 0);

export class Describer {
  private readonly joins = new Joins();

  constructor(
    private readonly survey: Survey,
    private readonly seats: readonly Seat[],
  ) {}

  /** An unclaimed site is seen by the player who is to move. */
  describeSite(site: Site, seat: Seat, out: SparseVector): void {
    this.describeSeat(seat, out);
    out.add(SiteInput.points, capped(site.points / POINTS));
    out.add(SiteInput.worth, capped(site.worth / POINTS));
    out.add(SiteInput.rootOfWorth, Math.sqrt(site.worth / POINTS));
    if (site.strength !== 0) this.describeHolders(site, seat, out);
    if (site.isMonasteryOrGarden) {
      this.describeFilling(site, seat, out);
      return;
    }
    out.add(SiteInput.hasOneHole, flag(site.holes === 1));
    out.add(SiteInput.hasTwoHoles, flag(site.holes === 2));
    if (site.type === NodeType.field) {
      this.describeField(site, out);
    } else {
      this.describeFilling(site, seat, out);
      this.describeClosing(site, seat, out);
    }
    if (site.strength !== 0) this.describeInvasions(site, out);
    this.describeJoins(site, seat, out);
  }

  /** All but the notes, which the model adds. */
  describePlayer(seat: Seat, goodsLead: number, out: SparseVector): void {
    const { engine, pool } = this.survey;
    const { figures } = engine;
    this.describeSeat(seat, out);
    out.add(PlayerInput.hasOneInHand, flag(seat.hand === 1));
    out.add(PlayerInput.hasTwoInHand, flag(seat.hand === 2));
    out.add(PlayerInput.monasteriesLeft, capped(pool.monasteries() / 4));
    out.add(PlayerInput.monasteryAtOnce, (4 * pool.monasteries()) / (pool.size + 4));
    out.add(PlayerInput.hasNoFarmers, flag(!engine.setup.rules.farmers));
    out.add(PlayerInput.isExtraTurn, flag(engine.isExtraTurn));
    out.add(PlayerInput.goodsLead, goodsLead / POINTS);
    for (let figure = 1; figure < figures.kinds.length; figure++) {
      const input = IN_HAND[figures.kinds[figure]!.name];
      out.add(input, figures.inHand(figure, seat.player));
    }
  }

  private describeSeat(seat: Seat, out: SparseVector): void {
    const { seats } = this;
    const { playing } = seat.order;
    const rivals = playing.length - 1;
    out.add(Input.draws, capped(seat.draws / USUAL_DRAWS));
    out.add(Input.underTenDraws, under(10, seat.draws));
    out.add(Input.underThreeDraws, under(3, seat.draws));
    out.add(Input.isToMove, 1 - seat.wait / rivals);
    out.add(Input.drawsLastTile, flag((this.survey.pool.size - 1) % playing.length === seat.wait));
    out.add(Input.crowd, 1 - 1 / rivals);
    out.add(Input.hand, seat.hand / FULL_HAND);
    out.add(Input.handIsLow, under(LOW_HAND, seat.hand));
    out.add(Input.handIsEmpty, flag(seat.hand === 0));
    let hands = 0;
    let low = 0;
    let empty = 0;
    for (let at = 0; at < playing.length; at++) {
      const player = playing[at]!;
      if (player === seat.player) continue;
      const { hand } = seats[player]!;
      hands += hand;
      low += under(LOW_HAND, hand);
      empty += flag(hand === 0);
    }
    out.add(Input.rivalHand, hands / rivals / FULL_HAND);
    out.add(Input.rivalHandIsLow, low / rivals);
    out.add(Input.rivalHandIsEmpty, empty / rivals);
  }

  private describeHolders({ strength, specials }: Site, { player }: Seat, out: SparseVector): void {
    const own = countOf(strength, player);
    const rival = largestCount(strength - countsWith(player, own));
    out.add(SiteInput.extraStrength, (own - 1) / 2);
    out.add(SiteInput.rivalStrength, rival / 2);
    out.add(SiteInput.isTied, flag(own === rival));
    out.add(SiteInput.isBehind, flag(own < rival));
    out.add(SiteInput.hasOwnSpecial, countOf(specials, player));
    out.add(
      SiteInput.hasRivalSpecial,
      flag(specials !== countsWith(player, countOf(specials, player))),
    );
  }

  private describeFilling(site: Site, seat: Seat, out: SparseVector): void {
    const { engine, pool, around } = this.survey;
    const holes = this.survey.listHoles(site);
    let fewest = pool.size;
    let chance = 1;
    let rivalChance = 1;
    let tiles = 0;
    let wait = 0;
    let killers = 0;
    let chokers = 0;
    for (let at = 0; at < holes; at++) {
      const hole = around[at]!;
      const fitting = hole.pattern.fitting();
      fewest = Math.min(fewest, fitting);
      chance *= seat.odds[fitting]!;
      rivalChance *= seat.rivalOdds[fitting]!;
      tiles += fitting;
      wait += 1 / (fitting + 1);
      if (site.strength === 0) continue;
      hole.scan(engine.board);
      killers += hole.killers;
      chokers += hole.chokers;
    }
    out.add(SiteInput.holes, holes / 4);
    out.add(SiteInput.fillsAtOnce, capped(tiles / pool.size));
    if (fewest === 0) {
      out.add(SiteInput.isDead, 1);
      return;
    }
    out.add(SiteInput.scarcity, 2 / (fewest + 1));
    out.add(SiteInput.hasLastTile, flag(fewest === 1));
    out.add(SiteInput.fillChance, chance);
    out.add(SiteInput.rivalFillChance, rivalChance);
    out.add(SiteInput.waitToFill, capped(2 * wait));
    out.add(SiteInput.killRisk, (2 * killers) / (killers + pool.size));
    out.add(SiteInput.chokeRisk, (2 * chokers) / (chokers + pool.size));
  }

  private describeClosing(site: Site, seat: Seat, out: SparseVector): void {
    if (site.isDead) return;
    let chance = 1;
    let rivalChance = 1;
    let wait = 0;
    for (let opening = site.firstOpening; opening; opening = opening.next) {
      chance *= seat.odds[opening.closers]!;
      rivalChance *= seat.rivalOdds[opening.closers]!;
      wait += 1 / (opening.closers + 1);
    }
    const atOnce = site.holes === 1 ? site.firstOpening!.closers / this.survey.pool.size : 0;
    out.add(SiteInput.closeChance, chance);
    out.add(SiteInput.rivalCloseChance, rivalChance);
    out.add(SiteInput.closesAtOnce, 2 * atOnce);
    out.add(SiteInput.waitToClose, capped(2 * wait));
    out.add(SiteInput.closeChanceTimesGain, capped((chance * (site.worth - site.points)) / POINTS));
    out.add(SiteInput.goods, site.goods / 2);
  }

  private describeField(site: Site, out: SparseVector): void {
    out.add(SiteInput.holes, capped(site.holes / 10));
    out.add(SiteInput.size, Math.sqrt(site.size) / 4);
    out.add(SiteInput.openCities, site.openCities / 3);
    out.add(SiteInput.heldProspects, site.heldProspects / 2);
    out.add(SiteInput.freeProspects, site.freeProspects / 2);
  }

  private describeInvasions(site: Site, out: SparseVector): void {
    const { engine, pool, odds } = this.survey;
    let tiles = 0;
    for (let opening = site.firstOpening; opening; opening = opening.next) {
      opening.hole.scan(engine.board);
      tiles += opening.hole.invaders(opening, odds);
    }
    const risk = tiles / (tiles + pool.size);
    out.add(SiteInput.invasionRisk, 2 * risk);
    out.add(SiteInput.invasionStake, capped((risk * site.worth) / POINTS));
  }

  private describeJoins(site: Site, seat: Seat, out: SparseVector): void {
    const joins = this.joins.find(site, seat, this.seats, this.survey.pool.size);
    for (let effect = 0; effect < Effect.count; effect++) {
      out.add(SiteInput.joinChance + effect, joins.chance[effect]!);
      out.add(SiteInput.joinStake + effect, capped(joins.stake[effect]! / POINTS));
      out.add(
        SiteInput.joinStakeAtOnce + effect,
        capped((3 * joins.stakeAtOnce[effect]!) / POINTS),
      );
    }
  }
}
