// What a move does to each site, and to its player.
import { Engine } from "../engine/engine";
import { cellIn, choiceIn, figureIn, partIn, putsFigure } from "../engine/move-code";
import { NodeType } from "../engine/tables";
import { GOODS } from "../tiles/description";
import { SIDES } from "../tiles/sides";
import type { FeatureType, FigureName } from "../types";
import { type Appraisal, appraise } from "./appraisal";
import type { Model } from "./model";
import { claims, Seat } from "./seat";

/** One site after a move, as its player sees it. */
export interface Change {
  readonly root: number;
  readonly type: FeatureType;
  /** The sites that it was made of, the one with the most points first. */
  readonly before: Appraisal[];
  /** There is none if it was scored, or closed with nobody on it. */
  after?: Appraisal;
  /** Whether the new tile is a part of it. */
  isExtended: boolean;
  /** What was put on it. */
  figure?: FigureName;
  /** What it paid the player, and the most that it paid another. */
  paid: number;
  paidToRival: number;
  isRecalled: boolean;
  /** The meeples that stood on it before the move: the player's, and all the others'. */
  yours: number;
  theirs: number;
  /** The player's figures that came home from it. */
  returned: number;
  /** What it all adds to the player's expected lead. */
  gain: number;
}

/** All that a move does. */
export interface Effects {
  readonly code: number;
  readonly changes: readonly Change[];
  /** What the player collects, by index in `GOODS`. */
  readonly goods: readonly number[];
  readonly earnsTurn: boolean;
  readonly tilesLeft: number;
  /** Whether it leaves the player no meeple for the turns that are to come. */
  readonly spendsLastMeeple: boolean;
  /** Whether the player still has a meeple, and a turn in which to place it. */
  readonly canClaim: boolean;
  readonly canRivalClaim: boolean;
  /** Whether the tile could have gone in some other hole. */
  couldFill(cell: number): boolean;
}

const goodsOf = ({ hooks }: Engine, player: number, kind: number) =>
  hooks.find((each) => each.goodsOf)?.goodsOf?.(player, kind) ?? 0;

const canClaim = ({ hand, draws }: Seat) => hand > 0 && draws > 0;

const UNCHANGED = {
  isExtended: false,
  paid: 0,
  paidToRival: 0,
  isRecalled: false,
  yours: 0,
  theirs: 0,
  returned: 0,
  gain: 0,
};

export class Changes {
  private readonly engine: Engine;
  private readonly before: readonly Appraisal[];

  constructor(
    private readonly model: Model,
    private readonly position: Engine,
  ) {
    // As if the player had passed, so that the same tiles are left as after any move.
    this.engine = new Engine(position.setup).copyFrom(position);
    this.engine.drawn++;
    this.engine.player = position.order.next[position.player]!;
    this.before = appraise(model, this.engine, position.player).sort((a, b) => b.points - a.points);
  }

  madeBy(code: number): Effects {
    const { engine, position } = this;
    const { player, tile } = position;
    const changes = this.play(code);
    const seats = position.order.playing.map((each) => new Seat(each));
    for (const seat of seats) seat.take(engine);
    const own = seats.find((seat) => seat.player === player)!;
    const isClaim = changes.some(({ figure }) => figure === "meeple" || figure === "big");
    return {
      code,
      changes,
      goods: GOODS.map(
        (_, kind) => goodsOf(engine, player, kind) - goodsOf(position, player, kind),
      ),
      earnsTurn: engine.isExtraTurn && !engine.isOver,
      tilesLeft: engine.deck.length - engine.drawn,
      spendsLastMeeple: isClaim && own.hand === 0 && own.draws > 0,
      canClaim: canClaim(own),
      canRivalClaim: seats.some((seat) => seat !== own && canClaim(seat)),
      couldFill: (cell) =>
        cell !== cellIn(code) && SIDES.some((turns) => position.fits(cell, tile * 4 + turns)),
    };
  }

  private play(code: number): Change[] {
    const { engine, position } = this;
    const { player, order, figures, tables, tile } = position;
    const changes = new Map<number, Change>();
    const changeAt = (node: number) => {
      const root = engine.features.rootOf(node);
      if (!changes.has(root)) {
        const type = NodeType[tables.type[root]!] as FeatureType;
        changes.set(root, { root, type, before: [], ...UNCHANGED });
      }
      return changes.get(root)!;
    };
    engine.scorer.onPayment = (payment) => {
      const change = changeAt(payment.root);
      const points = (payment.units + payment.pennants) * payment.rate;
      change[payment.player === player ? "paid" : "paidToRival"] = points;
      change.isRecalled = payment.occasion !== undefined;
      if (payment.player === player) change.gain += points;
      else if (order.has(payment.player)) change.gain -= points / (order.playing.length - 1);
    };
    engine.copyFrom(position).play(code);
    for (const site of this.before) {
      changeAt(site.root).before.push(site);
      changeAt(site.root).gain -= site.value;
    }
    for (const site of appraise(this.model, engine, player)) {
      changeAt(site.root).after = site;
      changeAt(site.root).gain += site.value;
    }
    for (let at = 0; at < figures.placed; at++) {
      const change = changeAt(figures.nodeAt(at));
      const isOwn = figures.playerAt(at) === player;
      if (isOwn && !change.after) change.returned++;
      if (claims(figures.kinds[figures.figureAt(at)]!)) change[isOwn ? "yours" : "theirs"]++;
    }
    const first = tables.firstNode[tile]!;
    for (let node = first; node < tables.firstNode[tile + 1]!; node++) {
      changeAt(node).isExtended = true;
    }
    const choice = choiceIn(code);
    if (putsFigure(choice)) {
      changeAt(first + partIn(choice)).figure = figures.kinds[figureIn(choice)]!.name;
    }
    return [...changes.values()];
  }
}
