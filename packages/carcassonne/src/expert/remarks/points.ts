// What a move scores, claims and adds.
import { plural } from "@games/internal";
import type { FigureName } from "../../types";
import { type Appraisal, SHARE } from "../appraisal";
import type { Change } from "../changes";
import { effect, type Fact, HEADLINE, heldIn, holderIn, takeOver } from "./fact";

function describeScoring(change: Change, name: string): string {
  const { type, paid, paidToRival, returned, figure } = change;
  if (change.isRecalled) return `recalls the abbot for ${paid}`;
  if (figure) return `scores ${paid} at once with a ${type}`;
  const home = returned === 1 ? "a meeple" : `${returned} figures`;
  return `completes ${name} for ${paid || paidToRival}${returned > 0 ? ` and returns ${home}` : ""}`;
}

/** Of a road, city, monastery or garden that is done with. */
export function scoring(change: Change): Fact {
  const { paid, paidToRival, gain } = change;
  if (paid + paidToRival === 0) return { say: (name) => `closes ${name}`, isGood: gain >= 0 };
  return { say: (name) => describeScoring(change, name), isGood: paid > 0, least: HEADLINE + paid };
}

const cities = (count: number, kind: string) => plural(count, `${kind} city`, `${kind} cities`);

function describeCities({ units, openCities }: Appraisal): string {
  if (units === 0) return openCities > 0 ? ` beside ${cities(openCities, "growing")}` : "";
  return ` beside ${cities(units, "completed")}${openCities > 0 ? ` and ${openCities} growing` : ""}`;
}

function describeClaim({ type, units, points, isTooLate, needs }: Appraisal): string {
  if (type !== "road" && type !== "city")
    return `claims a ${type} beside ${plural(units - 1, "tile")}`;
  if (isTooLate || needs[0]?.fits === 0) return `claims a ${type} for ${points} at the end`;
  return units === 1 ? `starts a ${type}` : `claims a ${type} of ${units} tiles`;
}

export const nameFigure = (figure: FigureName) => (figure === "big" ? "big meeple" : figure);

/** Of a figure that stays on the board. */
export function claim(figure: FigureName, site: Appraisal): Fact {
  const say = (name: string) => {
    if (figure === "pig") return `puts the pig in ${name}`;
    if (figure === "builder") return `puts the builder on ${name}`;
    const words =
      site.type === "field" ? `claims a field${describeCities(site)}` : describeClaim(site);
    return figure === "meeple" ? words : `${words} with the ${nameFigure(figure)}`;
  };
  return { say, isGood: true, least: HEADLINE };
}

function describeJoin(change: Change, { holder }: Appraisal, name: string): string {
  const was = holderIn(change);
  if (was === holder) {
    if (heldIn(change).every((site) => site.holder === holder)) return `joins ${name} to another`;
    if (holder === "both") return `brings more meeples into ${name}`;
    return holder === "you" ? `outnumbers them in ${name}` : `leaves you outnumbered in ${name}`;
  }
  if (holder !== "both")
    return holder === "you" ? `takes over ${name}` : `lets them ${takeOver(name)}`;
  return `${was === "you" ? "lets them share" : "gains a share of"} ${name}`;
}

/** Of two or more held sites that have become one. */
export function joining(change: Change, site: Appraisal): Fact {
  const rise = SHARE[site.holder] - SHARE[holderIn(change)];
  const worth = site.points > 0 ? ` (worth ${site.points})` : "";
  const fact = effect(change, true, (name) => describeJoin(change, site, name) + worth);
  return { ...fact, isGood: rise === 0 ? fact.isGood : rise > 0, least: HEADLINE };
}

function describeGrowth(was: Appraisal, site: Appraisal, name: string): string {
  if (site.bonus !== was.bonus) {
    return `adds ${site.bonus} to ${name}${site.points === 0 ? " (worth nothing unless completed)" : ""}`;
  }
  if (site.points === was.points) return `extends ${name} to ${site.units} tiles`;
  return `takes ${name} from ${was.points} to ${site.points} points`;
}

/** Of a held site that has more tiles than it had, or a field that has more completed cities. */
export function growth(change: Change, was: Appraisal, site: Appraisal): Fact {
  const added = site.points - was.points;
  const fact = effect(change, true, (name) => describeGrowth(was, site, name));
  const least = Math.abs(SHARE[site.holder]) * Math.max(1, Math.abs(added));
  // An inn or a cathedral may be a gift or a curse.
  return { ...fact, isGood: added < 0 ? change.gain > 0 : fact.isGood, least };
}

/** The least change in the summed chances of a field's cities that is told. */
const NOTABLE_CHANCE = 0.05;

/** What becomes of the cities that a held field may yet be paid for. */
export function fieldProspects(change: Change, was: Appraisal, site: Appraisal): Fact[] {
  const opened = site.openCities - was.openCities;
  const added = site.units - was.units + opened;
  if (added < 0) {
    return [effect(change, false, (name) => `leaves ${name} fewer cities to count on`)];
  }
  if (opened > 0) {
    return [effect(change, true, (name) => `adds ${cities(opened, "growing")} to ${name}`)];
  }
  const rise = site.prospects - was.prospects;
  if (opened < 0 || Math.abs(rise) < NOTABLE_CHANCE) return [];
  const how = rise > 0 ? "easier" : "harder";
  return [effect(change, rise > 0, (name) => `makes a city in ${name} ${how} to complete`)];
}

const forAnyone = (offer: string) => `leaves ${offer} for anyone to claim`;

/** What the next player to claim a site would find there. */
export function unclaimed({ before: [was], isExtended }: Change, site: Appraisal): Fact[] {
  const { type, points, units, holes, needs } = site;
  if (type === "field") {
    if (holes === 0) return was ? [{ say: (name) => `seals off ${name}`, isGood: true }] : [];
    if (was && units <= was.units && site.openCities <= was.openCities) return [];
    return [{ say: () => forAnyone(`a field${describeCities(site)}`), isGood: false }];
  }
  const facts: Fact[] = [];
  const isTighter = (needs[0]?.fits ?? Infinity) < (was?.needs[0]?.fits ?? 0);
  if (was && !was.isTooLate && (holes > was.holes || isTighter)) {
    facts.push({ say: (name) => `makes ${name} harder to complete`, isGood: true });
  }
  if (isExtended) {
    const size = points > 0 ? `worth ${points}` : `of ${units} tiles`;
    const offer = units === 1 ? `a new ${type}` : `a ${type} ${size}`;
    facts.push({ say: () => forAnyone(offer), isGood: false });
  }
  return facts;
}
