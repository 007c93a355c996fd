import { InputError } from "../src/index";

/** The `InputError` that some work throws. */
export function refusal(work) {
  try {
    work();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
  throw new Error("expected an InputError, but nothing was thrown");
}

export const text = (blocks) => Buffer.concat([...blocks]).toString();

export const lines = (rows) => rows.map((row) => `${row}\n`).join("");

export function visited(cards) {
  const rows = [];
  cards.visit((row) => rows.push([...row]));
  return rows;
}
