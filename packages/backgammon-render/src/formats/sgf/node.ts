// The plain values of a node.
import { InputError, show } from "@games/internal";
import { PLAYERS } from "../../rules/board";
import type { Player } from "../../types";
import { cleanComment } from "../record/record";
import { LETTERS } from "./properties";
import type { SgfNode } from "./tree";

export function first(node: SgfNode, property: string): string | undefined {
  return node.properties.get(property)?.[0]?.trim();
}

export function commentOf(node: SgfNode, property: string): string | undefined {
  const text = first(node, property);
  return text && cleanComment(text);
}

export function refuse(
  { line }: SgfNode,
  property: string,
  value: unknown,
  expected: string,
): never {
  const came = value === undefined ? "missing" : show(value);
  throw new InputError("bad-match", `${property} is ${came}; expected ${expected}`, { line });
}

export function playerOf(letter: string | undefined): Player | undefined {
  return PLAYERS.find((player) => LETTERS[player] === letter?.toUpperCase());
}
