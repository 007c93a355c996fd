// The learned evaluation. A player's expected points are their score, plus what each site that they
// hold pays now, plus a correction for each of those sites, plus one for the player. An unclaimed
// site has a correction too, which goes to the player who is to move. Each kind of site has a small
// network, and so have players.
import { type Layer, Network, SparseVector } from "@games/internal/network";
import type { Engine, EngineSetup } from "../engine/engine";
import { countOf, largestCount } from "../engine/player-counts";
import { NodeType } from "../engine/tables";
import type { Evaluator, Outlook } from "./evaluator";
import { Describer, NOTES, PlayerInput, SiteInput } from "./features";
import { goodsLead } from "./goods";
import type { Site } from "./holes";
import { Memo } from "./memo";
import { Seat } from "./seat";
import { Survey } from "./survey";

/** The networks. Those for held sites, and those for free ones, are each in the order of `NodeType`. */
enum Net {
  heldRoad,
  heldCity,
  heldField,
  freeRoad,
  freeCity,
  freeField,
  monastery,
  player,
}

export enum SiteOutput {
  points,
  shareOfWorth,
  notes,
}

const SITE_OUTPUTS = SiteOutput.notes + NOTES;

export enum PlayerOutput {
  points,
  logOfSpread,
  count,
}

/** In points, what an output of 1 is worth; and the same as a share of a site's worth. */
export const OUTPUT_POINTS = 3;
export const OUTPUT_SHARE = 0.3;

const HELD_WIDTHS = [32, 16];
const FREE_WIDTHS = [16];
const PLAYER_WIDTHS = [20];

/** For each network, the sizes of its inputs, its hidden layers and its outputs. */
export function networkShapes(): number[][] {
  const site = (widths: number[]) => [SiteInput.count, ...widths, SITE_OUTPUTS];
  const [held, free] = [site(HELD_WIDTHS), site(FREE_WIDTHS)];
  const player = [PlayerInput.count, ...PLAYER_WIDTHS, PlayerOutput.count];
  return [held, held, held, free, free, free, held, player];
}

/** The networks of a list of layers that follows `networkShapes`. */
export function networksOf(layers: readonly Layer[]): Network[] {
  const rest = [...layers];
  return networkShapes().map((shape) => new Network(rest.splice(0, shape.length - 1)));
}

/** Hears of each run of a network, about a site or else a player. Training needs that. */
export type OnRun = (network: Network, inputs: SparseVector, player: number, site?: Site) => void;

type OnSite = (site: Site, player: number, points: number) => void;

export class Model implements Evaluator {
  readonly survey: Survey;
  private readonly seats: readonly Seat[];
  private readonly describer: Describer;
  private readonly memo: Memo;
  private readonly outlook: { points: Float64Array; spread: number };
  /** For each player and then for the unclaimed sites: the sum of their notes. */
  private readonly notes: Float64Array;
  private readonly inputs = new SparseVector(SiteInput.count);
  private onSite: OnSite | undefined = undefined;

  /** With `onRun`, every network is run afresh. */
  constructor(
    private readonly networks: readonly Network[],
    setup: EngineSetup,
    private readonly onRun?: OnRun,
  ) {
    const { players } = setup;
    this.survey = new Survey(setup);
    this.seats = Array.from({ length: players }, (_, player) => new Seat(player));
    this.describer = new Describer(this.survey, this.seats);
    this.memo = new Memo(this.survey, SITE_OUTPUTS);
    this.outlook = { points: new Float64Array(players), spread: 1 };
    this.notes = new Float64Array((players + 1) * NOTES);
  }

  /** Drops what the networks have said, as it must once their weights have changed. */
  forget(): void {
    this.memo.forget();
  }

  evaluate(engine: Engine, hasSameTiles = false): Outlook {
    const { seats, outlook } = this;
    const { pool } = this.survey.take(engine, hasSameTiles);
    for (let at = 0; at < this.notes.length; at++) this.notes[at] = 0;
    const { playing } = engine.order;
    if (playing.length < seats.length) outlook.points.fill(-Infinity);
    for (const player of playing) {
      seats[player]!.take(engine);
      outlook.points[player] = engine.scorer.scores[player]!;
    }
    this.memo.take(seats);
    this.readSites(this.survey);
    let logOfSpread = 0;
    for (const player of playing) logOfSpread += this.readPlayer(seats[player]!) / playing.length;
    outlook.spread = Math.sqrt(pool.size) * Math.exp(logOfSpread);
    return outlook;
  }

  /** Tells what each site adds to a player's expected points. Once the tiles are gone, that is its pay. */
  itemize(engine: Engine, onSite: OnSite): void {
    this.onSite = onSite;
    if (engine.isOver) this.readSites(this.survey.take(engine));
    else this.evaluate(engine);
    this.onSite = undefined;
  }

  private readSites({ sites, siteCount, engine }: Survey): void {
    for (let at = 0; at < siteCount; at++) {
      const site = sites[at]!;
      if (site.strength !== 0) this.readHeld(site);
      else if (this.mayBeClaimed(site)) this.readSite(site, engine.player, 0);
    }
  }

  private mayBeClaimed({ type, worth }: Site): boolean {
    return type !== NodeType.field || (worth > 0 && this.survey.engine.setup.rules.farmers);
  }

  private readHeld(site: Site): void {
    const { scorer, order } = this.survey.engine;
    const most = largestCount(site.strength);
    for (let at = 0; at < order.playing.length; at++) {
      const player = order.playing[at]!;
      const strength = countOf(site.strength, player);
      if (strength === 0) continue;
      const hasPig = site.type === NodeType.field && countOf(site.specials, player) > 0;
      const pay = hasPig ? site.units * scorer.rateOf(site.root, player, 0, false) : site.points;
      this.readSite(site, player, strength === most ? pay : 0);
    }
  }

  private readSite(site: Site, player: number, pay: number): void {
    if (this.survey.pool.size === 0) {
      this.onSite?.(site, player, pay);
      return;
    }
    const { memo, notes } = this;
    const { outputs } = memo;
    const entry = memo.find(site, player);
    if (memo.isNew || this.onRun) this.runForSite(site, player, entry);
    const points =
      pay +
      OUTPUT_POINTS * outputs[entry + SiteOutput.points]! +
      OUTPUT_SHARE * outputs[entry + SiteOutput.shareOfWorth]! * site.worth;
    this.outlook.points[player]! += points;
    this.onSite?.(site, player, points);
    const first = (site.strength === 0 ? this.seats.length : player) * NOTES;
    for (let at = 0; at < NOTES; at++)
      notes[first + at]! += outputs[entry + SiteOutput.notes + at]!;
  }

  private runForSite(site: Site, player: number, entry: number): void {
    const { inputs } = this;
    const held = site.isMonasteryOrGarden ? Net.monastery : site.type;
    const network = this.networks[site.strength === 0 ? Net.freeRoad + site.type : held]!;
    inputs.count = 0;
    this.describer.describeSite(site, this.seats[player]!, inputs);
    const outputs = network.run(inputs);
    for (let at = 0; at < SITE_OUTPUTS; at++) this.memo.outputs[entry + at] = outputs[at]!;
    this.onRun?.(network, inputs, player, site);
  }

  /** Gives the player's say on the logarithm of the spread. */
  private readPlayer(seat: Seat): number {
    const { notes, inputs } = this;
    const { player } = seat;
    const players = this.seats.length;
    const { playing } = seat.order;
    const network = this.networks[Net.player]!;
    const forGoods = goodsLead(this.survey.engine, player);
    inputs.count = 0;
    this.describer.describePlayer(seat, forGoods, inputs);
    for (let at = 0; at < NOTES; at++) {
      let rivals = 0;
      for (let other = 0; other < players; other++) {
        if (other !== player) rivals += notes[other * NOTES + at]!;
      }
      inputs.add(PlayerInput.ownNotes + at, notes[player * NOTES + at]!);
      inputs.add(PlayerInput.rivalNotes + at, rivals / (playing.length - 1));
      inputs.add(PlayerInput.freeNotes + at, notes[players * NOTES + at]!);
    }
    const outputs = network.run(inputs);
    this.outlook.points[player]! += forGoods + OUTPUT_POINTS * outputs[PlayerOutput.points]!;
    this.onRun?.(network, inputs, player);
    return outputs[PlayerOutput.logOfSpread]!;
  }
}
