// A review may have been stored and changed, so its pictures check what they draw.
import {
  checkArray,
  checkInteger,
  checkNumber,
  checkObject,
  checkOneOf,
  checkString,
} from "@games/internal";
import { checkLineScore } from "../line-score/line-score";
import { checkShot } from "../physics/check-throw";
import { SKILLS } from "../play/skill";
import { checkPoint, checkStones } from "../rules/check-stones";
import { TEAMS } from "../teams";
import type { GameReview, Prospects, ReviewedShot, ReviewTotals } from "./types";

function checkProspects(prospects: Prospects, field: string): void {
  checkNumber(checkObject(prospects, field).expectedPoints, `${field}.expectedPoints`);
  checkNumber(prospects.winProbability, `${field}.winProbability`);
}

function checkReviewedShot(shot: ReviewedShot, field: string): void {
  checkOneOf(checkObject(shot, field).team, `${field}.team`, TEAMS);
  for (const key of ["end", "number"] as const)
    checkInteger(shot[key], `${field}.${key}`, { min: 1 });
  for (const key of ["name", "position"] as const) checkString(shot[key], `${field}.${key}`);
  for (const key of ["before", "after", "gain"] as const)
    checkProspects(shot[key], `${field}.${key}`);
  if (shot.called !== null) checkProspects(shot.called, `${field}.called`);
  if (shot.task !== null) checkString(shot.task, `${field}.task`);
  if (shot.grade !== null) checkNumber(shot.grade, `${field}.grade`);
  checkStones(shot.stones);
}

function checkTotals(totals: ReviewTotals, field: string): void {
  checkInteger(checkObject(totals, field).shots, `${field}.shots`);
  checkProspects(totals.gain, `${field}.gain`);
  for (const key of ["calls", "throws"] as const)
    if (totals[key] !== null) checkProspects(totals[key], `${field}.${key}`);
}

export function checkReview(review: GameReview): GameReview {
  checkOneOf(checkObject(review, "review").skill, "skill", SKILLS);
  checkLineScore(review.lineScore);
  for (const end of checkArray(review.ends, "ends")) {
    checkInteger(checkObject(end, "ends[]").number, "ends[].number", { min: 1, max: 1000 });
    checkOneOf(end.hammer, "ends[].hammer", TEAMS);
    checkStones(end.placed);
  }
  for (const shot of checkArray(review.shots, "shots")) checkReviewedShot(shot, "shots[]");
  for (const team of TEAMS)
    checkTotals(checkObject(review.totals, "totals")[team], `totals.${team}`);
  for (const totals of checkArray(review.positions, "positions")) {
    checkTotals(totals, "positions[]");
    checkString(totals.position, "positions[].position");
  }
  for (const point of checkArray(review.turningPoints, "turningPoints")) {
    checkReviewedShot(point, "turningPoints[]");
    const { shot, description, winProbability } = checkObject(
      point.better,
      "turningPoints[].better",
    );
    checkShot(shot);
    checkStones(point.better.stones);
    checkString(description, "better.description");
    checkNumber(winProbability, "better.winProbability");
    checkPoint(checkObject(point.betterCall, "betterCall").broom, "betterCall.broom");
    checkString(point.betterCall.text, "betterCall.text");
  }
  return review;
}
