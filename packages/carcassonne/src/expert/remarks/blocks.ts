// What a move does to the chance that a held road, city, monastery or garden is completed.
import { type Appraisal, Danger, type Need } from "../appraisal";
import type { Change, Effects } from "../changes";
import { type Count, effect, type Fact, tilesThat } from "./fact";

/** A hole that no more tiles than this fit is tight. */
const FEW_TILES = 4;
/** The least weight of a trap. */
const TRAP_POINTS = 2;

const fitting = ({ cell, fits }: Need): Count => ({ cell, tiles: fits, that: "fit" });
const needAt = ({ needs }: Appraisal, cell: number) => needs.find((need) => need.cell === cell);

function describeTrap({ yours, theirs }: Change, site: Appraisal, name: string): string {
  // An abbot can be recalled, so it is never trapped.
  if (site.hasAbbot) return `stops ${name} from ever being completed`;
  const whose = yours === 0 ? "their " : theirs === 0 ? "your " : "";
  const meeples = yours + theirs === 1 ? "meeple" : `${yours + theirs} meeples`;
  const place = name === "it" ? "there" : `${site.type === "road" ? "on" : "in"} a ${site.type}`;
  return `traps ${whose}${meeples} ${place}`;
}

/** Of a site with a hole that no tile fits. */
function trap(change: Change, was: Appraisal, site: Appraisal, effects: Effects): Fact[] {
  const harm = (least: number, say: Fact["say"]) => [
    { ...effect(change, false, say, fitting(site.needs[0]!)), least },
  ];
  const dead = was.needs.filter(({ fits }) => fits === 0);
  if (!dead.some(({ cell }) => needAt(site, cell))) {
    return harm(TRAP_POINTS, (name) => `${describeTrap(change, site, name)} (no tile fits)`);
  }
  const wasLastHope = dead.length === 1 && effects.couldFill(dead[0]!.cell);
  return wasLastHope
    ? harm(TRAP_POINTS / 2, (name) => `uses up the last tile that fits ${name}`)
    : [];
}

/** The tightest of the holes that the move has made or narrowed. */
function block(change: Change, was: Appraisal, site: Appraisal): Fact[] {
  const need = site.needs.find(
    ({ cell, fits }) => fits < (needAt(was, cell)?.fits ?? FEW_TILES + 1),
  );
  if (!need) return [];
  const from = needAt(was, need.cell)?.fits;
  const tiles = `${tilesThat(need.fits, "fit")}${from ? `, down from ${from}` : ""}`;
  const isTight = need.fits <= FEW_TILES;
  const attack = isTight ? "blocks" : "hinders";
  const verb =
    site.holder === "they" ? attack : `leaves a ${isTight ? "tight" : "tighter"} gap beside`;
  const fact = effect(change, false, (name) => `${verb} ${name} (${tiles})`, fitting(need));
  return [{ ...fact, least: isTight ? TRAP_POINTS / need.fits : 0 }];
}

/** Of a site with one hole: how many tiles would complete it. */
function closing(change: Change, was: Appraisal, { closers, needs, units }: Appraisal): Fact[] {
  const [need] = needs;
  if (closers === undefined || !need) return [];
  const fact = (helps: boolean, say: Fact["say"]) => [
    effect(change, helps, say, { cell: need.cell, tiles: closers, that: "complete" }),
  ];
  const tiles = `${tilesThat(closers, "complete")} it`;
  if (was.holes > 1 && units > was.units && closers > 0) {
    return fact(true, (name) => `brings ${name} to one gap (${tiles})`);
  }
  const from = was.closers ?? closers;
  if (closers > from) return fact(true, (name) => `eases ${name} (${tiles}, up from ${from})`);
  // Where every tile that fits completes it, the block has said as much.
  if (closers === from || closers === need.fits) return [];
  return fact(
    false,
    (name) => `leaves fewer tiles that complete ${name} (${closers}, down from ${from})`,
  );
}

/** How many holes a road or city still needs filled. */
function progress(change: Change, was: Appraisal, { holes, needs, type }: Appraisal): Fact[] {
  if (type !== "road" && type !== "city") return [];
  if (holes > was.holes)
    return [effect(change, false, (name) => `widens ${name} to ${holes} gaps`)];
  const [tightest] = was.needs;
  const isFreed =
    tightest && tightest.fits <= FEW_TILES && needs.every(({ fits }) => fits > tightest.fits);
  return isFreed ? [effect(change, true, (name) => `fills a tight gap in ${name}`)] : [];
}

const mostEndangered = ({ needs }: Appraisal) => needs.toSorted((a, b) => b.danger - a.danger)[0];

/** What one more tile could do to it. */
function danger(change: Change, was: Appraisal, site: Appraisal): Fact[] {
  const [from, to] = [mostEndangered(was), mostEndangered(site)];
  if (!from || !to || from.danger === to.danger) return [];
  const isSafer = to.danger < from.danger;
  const harm = Danger[Math.max(from.danger, to.danger)];
  const say = (name: string) => {
    if (site.holder !== "they") {
      return isSafer ? `guards ${name} from a ${harm}` : `exposes ${name} to a ${harm}`;
    }
    return `${isSafer ? "gives up" : "sets up"} a ${harm} against ${name}`;
  };
  const shown = isSafer ? needAt(site, from.cell) : to;
  return [effect(change, isSafer, say, shown && fitting(shown))];
}

/** Of a site that has just been claimed. */
export function tightness(
  { needs: [need], isTooLate, hasAbbot }: Appraisal,
  effects: Effects,
): Fact[] {
  // With few tiles left every gap is tight, and a meeple that comes home has nothing to do.
  if (!need || need.fits > FEW_TILES || isTooLate || hasAbbot || effects.tilesLeft <= FEW_TILES)
    return [];
  const say = (name: string) =>
    need.fits === 0
      ? "never gets the meeple back (no tile fits)"
      : `has a tight gap beside ${name} (${tilesThat(need.fits, "fit")})`;
  return [{ say, isGood: false, least: TRAP_POINTS / (need.fits + 1), count: fitting(need) }];
}

export function blocks(change: Change, was: Appraisal, site: Appraisal, effects: Effects): Fact[] {
  if (site.isTooLate) return [];
  if (site.needs[0]?.fits === 0) return trap(change, was, site, effects);
  return [block, closing, progress, danger].flatMap((find) => find(change, was, site));
}
