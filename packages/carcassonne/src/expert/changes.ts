// What a move does to each site.
import { Engine } from "../engine/engine";
import { choiceIn, figureIn, partIn, putsFigure } from "../engine/move-code";
import { NodeType } from "../engine/tables";
import type { FeatureType, FigureName } from "../types";
import { type Appraisal, appraise } from "./appraisal";
import type { Model } from "./model";

/** One site after a move, as its player sees it. */
export interface Change {
  readonly type: FeatureType;
  /** The sites that it was made of, the one with the most points first. */
  readonly before: Appraisal[];
  /** There is none if it was scored, or closed with nobody on it. */
  after?: Appraisal;
  /** What was put on it. */
  figure?: FigureName;
  /** What it paid the player, and the most that it paid another. */
  paid: number;
  paidToRival: number;
  isRecalled: boolean;
  /** The player's figures that came home from it. */
  returned: number;
  /** What it all adds to the player's expected lead. */
  gain: number;
}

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

  madeBy(code: number): Change[] {
    const { engine, position } = this;
    const { player, order, figures, tables } = position;
    const changes = new Map<number, Change>();
    const changeAt = (node: number) => {
      const root = engine.features.rootOf(node);
      const type = NodeType[tables.type[root]!] as FeatureType;
      const blank = {
        type,
        before: [],
        paid: 0,
        paidToRival: 0,
        isRecalled: false,
        returned: 0,
        gain: 0,
      };
      return changes.get(root) ?? changes.set(root, blank).get(root)!;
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
      if (figures.playerAt(at) === player && !change.after) change.returned++;
    }
    const choice = choiceIn(code);
    if (putsFigure(choice)) {
      const node = tables.firstNode[position.tile]! + partIn(choice);
      changeAt(node).figure = figures.kinds[figureIn(choice)]!.name;
    }
    return [...changes.values()];
  }
}
