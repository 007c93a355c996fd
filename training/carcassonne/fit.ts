// What one position of a lesson teaches the networks: the squared error of each player's points,
// and, for the spread alone, the cross-entropy of who won.
import { type Network, SparseVector } from "@games/internal/network";
import type { Learner } from "../learner";
import {
  Engine,
  leadIn,
  Model,
  NOTES,
  OUTPUT_POINTS,
  OUTPUT_SHARE,
  PlayerInput,
  PlayerOutput,
  type Setup,
  type Site,
  SiteInput,
  SiteOutput,
  winChance,
} from "./library";
import { centered, type Lesson } from "./self-play";

/** An error of more points than this pulls no harder, as a large city can swing a game. */
const LARGEST_PULL = 8;

const byPlayerOutput = new Float64Array(PlayerOutput.count);
const bySiteOutput = new Float64Array(SiteOutput.notes + NOTES);

/** One run of a network, about a site or a player. */
interface Reading {
  network: Network;
  readonly inputs: SparseVector;
  player: number;
  site: Site | undefined;
}

/** Teaches the positions of one kind of game. */
export class Tutor {
  private readonly engine: Engine;
  private readonly model: Model;
  /** The first `count` are those of the last evaluation: its sites, and then its players. */
  private readonly readings: Reading[] = [];
  private count = 0;

  constructor(
    networks: readonly Network[],
    private readonly setup: Setup,
    private readonly learner: Learner,
  ) {
    this.engine = new Engine(setup);
    this.model = new Model(networks, setup, (network, { count, indices, values }, player, site) => {
      this.readings[this.count] ??= {
        network,
        inputs: new SparseVector(SiteInput.count),
        player,
        site,
      };
      const { inputs } = Object.assign(this.readings[this.count++]!, { network, player, site });
      inputs.count = count;
      inputs.indices.set(indices);
      inputs.values.set(values);
    });
  }

  /** Takes in the position after a move of a lesson, and gives its mean squared error. */
  teach(lesson: Lesson, move: number): number {
    const { engine, setup } = this;
    const { players } = setup;
    engine.copyFrom(setup.start).deck.set(lesson.deck);
    for (let at = 0; at <= move; at++) engine.play(lesson.codes[at]!);
    this.count = 0;
    const outlook = this.model.evaluate(engine);
    const points = centered(outlook.points);
    const errors = points.map((each, player) => each - lesson.targets[move * players + player]!);
    const pulls = errors.map((error) => Math.max(-LARGEST_PULL, Math.min(LARGEST_PULL, error)));
    const bySpread = points.reduce((sum, each, player) => {
      const chance = winChance(leadIn(outlook, player), outlook.spread);
      return sum + ((lesson.wins[player]! - chance) * each) / outlook.spread;
    }, 0);
    this.passBack(centered(pulls), bySpread);
    return errors.reduce((sum, error) => sum + error * error, 0) / players;
  }

  /** Given the slope of the loss by each player's points, and by the logarithm of the spread. */
  private passBack(byPoints: readonly number[], bySpread: number): void {
    const { learner } = this;
    const { players } = this.setup;
    // The players' readings come last, and say how each sum of notes should have differed.
    const byNotes = new Float64Array((players + 1) * NOTES);
    for (let at = this.count - 1; at >= 0; at--) {
      const { network, inputs, site, player } = this.readings[at]!;
      network.run(inputs);
      if (site) {
        const first = (site.strength === 0 ? players : player) * NOTES;
        bySiteOutput[SiteOutput.points] = byPoints[player]! * OUTPUT_POINTS;
        bySiteOutput[SiteOutput.shareOfWorth] = byPoints[player]! * OUTPUT_SHARE * site.worth;
        bySiteOutput.set(byNotes.subarray(first, first + NOTES), SiteOutput.notes);
        learner.learn(network, inputs, bySiteOutput);
      } else {
        byPlayerOutput[PlayerOutput.points] = byPoints[player]! * OUTPUT_POINTS;
        byPlayerOutput[PlayerOutput.logOfSpread] = bySpread / players;
        learner.learn(network, inputs, byPlayerOutput);
        this.passToNotes(network, player, byNotes);
      }
    }
  }

  private passToNotes(network: Network, player: number, byNotes: Float64Array): void {
    const { players } = this.setup;
    const slopeBy = (input: number) => this.learner.slopeByInput(network, input);
    for (let note = 0; note < NOTES; note++) {
      const byRivals = slopeBy(PlayerInput.rivalNotes + note) / (players - 1);
      const byOwn = slopeBy(PlayerInput.ownNotes + note);
      for (let other = 0; other < players; other++) {
        byNotes[other * NOTES + note]! += other === player ? byOwn : byRivals;
      }
      byNotes[players * NOTES + note]! += slopeBy(PlayerInput.freeNotes + note);
    }
  }
}
