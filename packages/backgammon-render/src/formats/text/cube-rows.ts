// The three rows of a printed cube decision, and the line that says what is right.
import { InputError } from "@games/internal";
import type { CubeEquities } from "../../types";
import type { WrittenVerdict } from "../record/record";
import { figure } from "./figure";

/** `Double/Take: +0.215 (-0.122)`. In BGBlitz a match winning chance comes before the equity. */
const CUBE_ROW =
  /^(?:\d\. )?([^\d:+-]+?) ?:? ?(?:\d[.,]\d+ \([^)]*\) )?([+-]?\d+[.,]\d+)( ?%)?( ?\([^)]*\))?$/;
const PASS = "pass|drop|reject|ablehnen|passe|refuser|rejeter|パス|降りる";
const LABELS: Readonly<Record<keyof CubeEquities, RegExp>> = {
  noDouble: /^((no|nicht|kein|pas de) (re)?do\w+|ノー(リ)?ダブル|(リ)?ダブルせず)$/i,
  doubleTake: /^\S+ ?[,/] ?(take|beaver|annehmen|prend(re)?|テイク|ビーバー|受ける)$/i,
  doublePass: new RegExp(`^\\S+ ?[,/] ?(${PASS})$`, "i"),
};
const OUTCOMES = Object.keys(LABELS) as (keyof CubeEquities)[];
export const VERDICT =
  /^(proper cube|best cube|beste doppler|meilleure? action|ベストキューブ)| EMG$/i;
const SAYS_PASS = new RegExp(`[,/] ?(${PASS})`, "i");
const SAYS_BEAVER = /[,/] ?(beaver|ビーバー)/i;
const SAYS_TOO_GOOD = /too good|zu gut|trop bon|ツーグッド/i;

export interface CubeRow {
  readonly outcome: keyof CubeEquities;
  readonly label: string;
  readonly value: number;
  readonly isPercent: boolean;
  readonly hasDifference: boolean;
}

export function readCubeRow(text: string): CubeRow | undefined {
  const [, label = "", value, percent, difference] = CUBE_ROW.exec(text) ?? [];
  const outcome = OUTCOMES.find((key) => LABELS[key].test(label));
  if (!outcome) return undefined;
  // eXtreme Gammon prints the equity after the beaver, which is twice that of the take.
  const times = SAYS_BEAVER.test(label) ? 2 : 1;
  return {
    outcome,
    label,
    value: figure(value!, percent) / times,
    isPercent: Boolean(percent),
    hasDifference: Boolean(difference),
  };
}

export function cubeOf(rows: readonly CubeRow[], line: number): CubeEquities {
  const [noDouble, doubleTake, doublePass] = OUTCOMES.map(
    (key) => rows.find(({ outcome }) => outcome === key)?.value,
  );
  if (noDouble !== undefined && doubleTake !== undefined && doublePass !== undefined) {
    return { noDouble, doubleTake, doublePass };
  }
  const reason = "the cube's analysis is not whole; expected rows for no double, a take and a pass";
  throw new InputError("bad-analysis", reason, { line });
}

/** The best row has no difference beside it. Where all have one, it comes first. */
export function verdictOf(rows: readonly CubeRow[], verdict: string): WrittenVerdict {
  const best = rows.find(({ hasDifference }) => !hasDifference) ?? rows[0]!;
  return {
    doubles: best.outcome !== "noDouble",
    isTooGood: SAYS_TOO_GOOD.test(verdict),
    passes: best.outcome === "doublePass" || SAYS_PASS.test(verdict),
    beavers: [verdict, ...rows.map(({ label }) => label)].some((text) => SAYS_BEAVER.test(text)),
  };
}
