// A history repeats its file at every step. Packed, each long text is a number, and is kept once.
import type { Fields } from "../link/codec";
import type { History, Step } from "./history";

export type PackedFields = Readonly<Record<string, string | number>>;

interface PackedStep {
  readonly fields: PackedFields;
  readonly view: string;
}

export interface PackedHistory {
  readonly past: readonly PackedStep[];
  readonly present: PackedStep;
  readonly future: readonly PackedStep[];
}

const LONGEST_IN_PLACE = 200;

/** Numbers the long texts that it meets. Those in `known` keep their numbers. */
export class Packer {
  readonly numbers = new Map<string, number>();
  private next: number;

  constructor(private readonly known: ReadonlyMap<string, number> = new Map()) {
    this.next = Math.max(-1, ...known.values()) + 1;
  }

  fields(fields: Fields): PackedFields {
    return Object.fromEntries(
      Object.entries(fields).map(([name, text]) => {
        if (text.length <= LONGEST_IN_PLACE) return [name, text];
        const number = this.numbers.get(text) ?? this.known.get(text) ?? this.next++;
        this.numbers.set(text, number);
        return [name, number];
      }),
    );
  }

  history({ past, present, future }: History): PackedHistory {
    const step = ({ fields, view }: Step) => ({ fields: this.fields(fields), view });
    return { past: past.map(step), present: step(present), future: future.map(step) };
  }
}

type TextOf = (number: number) => string;

export function unpackFields(fields: PackedFields, textOf: TextOf): Fields {
  return Object.fromEntries(
    Object.entries(fields).map(([name, text]) => [
      name,
      typeof text === "number" ? textOf(text) : text,
    ]),
  );
}

export function unpackHistory({ past, present, future }: PackedHistory, textOf: TextOf): History {
  const step = ({ fields, view }: PackedStep) => ({ fields: unpackFields(fields, textOf), view });
  return { past: past.map(step), present: step(present), future: future.map(step) };
}
