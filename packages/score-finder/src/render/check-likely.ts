import {
  checkArray,
  checkInteger,
  checkNumber,
  checkObject,
  checkString,
  InputError,
} from "@games/internal";
import { type Question, questionOf } from "../query/question";
import { labelsOf } from "../query/tallies";
import type { Likely } from "../types";

/** Checks that a result, which may have been stored or sent, can be drawn. It gives its question. */
export function checkLikely(likely: Likely): Question {
  const { sigma, rings, top, query } = checkObject(likely, "likely");
  if (checkArray(top, "likely.top").length === 0) {
    const reason = "there is no card to draw; the query has no answer, or top was 0";
    throw new InputError("nothing-to-draw", reason, { field: "likely.top" });
  }
  const question = questionOf(checkObject(query, "likely.query"));
  const { tallies, shots } = question;
  const columns = labelsOf(tallies);
  const counts = { min: 0, max: shots };
  const eachColumn = <T>(
    list: readonly T[],
    field: string,
    check: (item: T, field: string) => void,
  ) => {
    const { length } = checkArray(list, field);
    checkInteger(length, `${field}.length`, { min: columns.length, max: columns.length });
    for (const [column, item] of list.entries()) check(item, `${field}[${column}]`);
  };

  checkNumber(sigma, "likely.sigma", { min: 1e-6, max: 1e9 });
  const { card, probability } = checkObject(top[0]!, "likely.top[0]");
  checkNumber(probability, "likely.top[0].probability", { min: 0, max: 1 });
  eachColumn(card, "likely.top[0].card", (hits, field) => checkInteger(hits, field, counts));
  const onCard = card.reduce((sum, hits) => sum + hits);
  checkInteger(onCard, "the top card's number of shots", { min: shots, max: shots });
  eachColumn(rings, "likely.rings", (estimate, field) => {
    const { ring, expected, low, high } = checkObject(estimate, field);
    checkString(ring, `${field}.ring`);
    checkNumber(expected, `${field}.expected`, { min: 0, max: shots + 1 });
    checkInteger(low, `${field}.low`, counts);
    checkInteger(high, `${field}.high`, { min: low, max: shots });
  });
  return question;
}
