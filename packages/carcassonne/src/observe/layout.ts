// The names of names.ts, turned into indexes once for all games with the same options.
import { deepFreeze } from "@games/internal";
import { Code, choiceOf, choiceOfAction } from "../engine/move-code";
import type { Setup } from "../game/setup";
import { partsOf } from "../tiles/parts";
import { SIDES } from "../tiles/sides";
import { distinctRotations } from "../tiles/symmetry";
import { type CarcassonneTile, rotated } from "../tiles/tile";
import type { Move } from "../types";
import { Measures } from "./measures";
import {
  type Entry,
  listEntries,
  listMarks,
  type Mark,
  MEASURES,
  MOVE_COLUMNS,
  planeNames,
  policyName,
  policyNames,
  vectorNames,
} from "./names";
import { type Place, partAtPlace, placesFor } from "./places";

/** What the numbers of an observation stand for. It depends only on the game's options. */
export interface ObservationLayout {
  /** The name of each plane, such as `N.held.0`. */
  readonly planes: readonly string[];
  /** The name of each entry of the vector, such as `score.1`. */
  readonly vector: readonly string[];
  /** The name of each column of the moves. */
  readonly moves: readonly string[];
  /** By a move's `choice`: what `game.play` needs besides `x`, `y` and `rotation`. */
  readonly choices: readonly Pick<Move, "spot" | "figure" | "recall">[];
  /** By a move's `policy`: the name of that plane of a policy head, such as `2.meeple.N`. */
  readonly policy: readonly string[];
  /** For each plane of a board turned a quarter clockwise, the plane that it comes from. */
  readonly turnedPlanes: readonly number[];
  /** The same for the planes of a policy head. */
  readonly turnedPolicy: readonly number[];
}

/** How a kind of tile shows in one rotation. */
export interface Face {
  /** The planes that are 1. */
  readonly marks: readonly number[];
  /** In pairs: the first plane of a place, and the tile's part there. */
  readonly parts: readonly number[];
  /** By the engine's choice: the columns `choice` and `policy` of a move. */
  readonly choice: Int16Array;
  readonly policy: Int16Array;
  readonly isRepeat: boolean;
}

type Choice = ObservationLayout["choices"][number];

const SPOTS = "C0 C1 C2 C3 R0 R1 R2 R3 F0 F1 F2 F3 F4 F5 F6 F7 FI M G";
const ENGINE_CHOICES = 256;

function listChoices({ start }: Setup): Choice[] {
  return [
    {},
    ...start.figures.kinds.flatMap(({ name }) =>
      SPOTS.split(" ").map((spot) => ({ spot, figure: name })),
    ),
    ...start.actions.map(({ name }) => ({ [name]: true })),
  ];
}

/** The names, and for each the index of the name that a quarter turn changes into it. */
function withTurn(namesAfter: (turns: number) => string[]): [string[], number[]] {
  const [names, turned] = [namesAfter(0), namesAfter(1)];
  return [names, names.map((name) => turned.indexOf(name))];
}

export class Encoding {
  readonly layout: ObservationLayout;
  readonly entries: readonly Entry[];
  readonly measures: Measures;
  /** By tile: the index of its kind. */
  readonly kindOf: readonly number[];
  /** By tile: where it lies in a plane, while the planes are written. */
  readonly indexOfTile: Int32Array;
  /** The legal moves, while their rows are written. */
  readonly codes: number[] = [];
  /** Where the planes of the figures, and of the placements, begin. */
  readonly first: { readonly figure: number; readonly fit: number };
  readonly #marks: readonly Mark[];
  readonly #places: readonly Place[];
  readonly #faces: Face[] = [];

  constructor(private readonly setup: Setup) {
    const { kinds, tables, rules } = setup;
    const tiles = kinds.flatMap(({ tile }) => SIDES.map((rotation) => rotated(tile, rotation)));
    const marks = listMarks().filter(({ isOn }) => tiles.some(isOn));
    const places = placesFor(tiles, rules.farmers);
    const [planes, turnedPlanes] = withTurn((turns) => planeNames(setup, marks, places, turns));
    const [policy, turnedPolicy] = withTurn((turns) => policyNames(setup, places, turns));
    this.#marks = marks;
    this.#places = places;
    this.entries = listEntries(setup);
    this.measures = new Measures(setup);
    this.kindOf = tables.kinds.map((kind) => kinds.indexOf(kind));
    this.indexOfTile = new Int32Array(tables.kinds.length);
    this.first = {
      figure: planes.indexOf("meeple.0"),
      fit: planes.indexOf("fits.0"),
    };
    this.layout = deepFreeze({
      planes,
      vector: vectorNames(setup, this.entries),
      moves: [...MOVE_COLUMNS],
      choices: listChoices(setup),
      policy,
      turnedPlanes,
      turnedPolicy,
    });
  }

  faceOf(variant: number): Face {
    const tile = variant >> 2;
    const rotation = variant & 3;
    const index = this.kindOf[tile]! * 4 + rotation;
    this.#faces[index] ??= this.#newFace(this.setup.tables.kinds[tile]!.tile, rotation);
    return this.#faces[index];
  }

  #newFace(upright: CarcassonneTile, rotation: number): Face {
    const { figures, actions } = this.setup.start;
    const tile = rotated(upright, rotation);
    const choice = new Int16Array(ENGINE_CHOICES);
    const policy = new Int16Array(ENGINE_CHOICES);
    const number = (code: number, { spot, figure, recall }: Choice, ...words: string[]) => {
      choice[code] = this.layout.choices.findIndex(
        (each) => each.spot === spot && each.figure === figure && each.recall === recall,
      );
      policy[code] = this.layout.policy.indexOf(policyName(rotation, ...words));
    };
    number(Code.noFigure, {});
    for (const [at, { name }] of actions.entries()) {
      number(choiceOfAction(at), { [name]: true }, name);
    }
    for (const [part, { spot }] of partsOf(tile).entries()) {
      // A part's first place on the unrotated tile, unlike its spot, turns with the board.
      const place = this.#places.find((each) => partAtPlace(upright, each) === part);
      if (!place) continue;
      for (const [figure, { name }] of figures.kinds.entries()) {
        number(choiceOf(figure, part), { spot, figure: name }, name, place.nameAfter(rotation));
      }
    }
    return {
      marks: this.#marks.flatMap(({ isOn }, plane) => (isOn(tile) ? plane : [])),
      parts: this.#places.flatMap((place) => {
        const part = partAtPlace(tile, place);
        return part < 0
          ? []
          : [this.layout.planes.indexOf(`${place.nameAfter(0)}.${MEASURES[0]}`), part];
      }),
      choice,
      policy,
      isRepeat: rotation >= distinctRotations(upright),
    };
  }
}

const encodings = /* @__PURE__ */ new WeakMap<Setup, Encoding>();

export function encodingFor(setup: Setup): Encoding {
  if (!encodings.has(setup)) encodings.set(setup, new Encoding(setup));
  return encodings.get(setup)!;
}
