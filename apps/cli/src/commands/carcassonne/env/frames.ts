// The frames of `env`, as packages/carcassonne/docs/learning.md describes them. Numbers are
// little-endian.
import { InputError } from "@games/internal";

export const PROTOCOL = 1;

const REQUEST_HEADER = 8;
const LONGEST_REQUEST = 1 << 20;
const NUMBER_BYTES = 8;

export enum Reply {
  json,
  error,
  positions,
}

export interface Request {
  readonly type: number;
  readonly body: Buffer;
}

/** Each whole request. It throws where the start of the next one can no longer be found. */
export async function* readRequests(input: AsyncIterable<Buffer>): AsyncIterable<Request> {
  let pending: Buffer = Buffer.alloc(0);
  for await (const chunk of input) {
    pending = pending.length === 0 ? chunk : Buffer.concat([pending, chunk]);
    while (pending.length >= REQUEST_HEADER) {
      const end = lengthOfRequest(pending);
      if (pending.length < end) break;
      yield { type: pending.readUInt32LE(0), body: pending.subarray(REQUEST_HEADER, end) };
      pending = pending.subarray(end);
    }
  }
  if (pending.length === 0) return;
  const whole =
    pending.length < REQUEST_HEADER
      ? `the ${REQUEST_HEADER} bytes of a request's header`
      : `a request's ${lengthOfRequest(pending)} bytes`;
  throw new InputError("truncated-frame", `the input ended after ${pending.length} of ${whole}`);
}

function lengthOfRequest(header: Buffer): number {
  const length = header.readUInt32LE(4);
  if (length <= LONGEST_REQUEST) return REQUEST_HEADER + length;
  const reason = `a request's header promises ${length} bytes; expected at most ${LONGEST_REQUEST}, in a binary frame and not as text`;
  throw new InputError("too-large", reason);
}

/** A request's body as rows of 64-bit integers. */
export function rowsOf(body: Buffer, name: string, columns: readonly string[]): number[][] {
  const rowBytes = columns.length * NUMBER_BYTES;
  if (body.length % rowBytes !== 0) {
    const reason = `${name} has ${body.length} bytes; expected ${rowBytes} a row: ${columns.join(", ")}, each a 64-bit integer`;
    throw new InputError("bad-frame", reason);
  }
  const numberAt = (at: number) => body.readInt32LE(at + 4) * 2 ** 32 + body.readUInt32LE(at);
  return Array.from({ length: body.length / rowBytes }, (_, row) =>
    columns.map((_, column) => numberAt(row * rowBytes + column * NUMBER_BYTES)),
  );
}

/** A reply, in pieces. Each is to be written before the next is asked for. */
export type Frame = Iterable<Uint8Array>;

export function headerOf(type: Reply, length: number, games = 0, moves = 0): Uint8Array {
  return new Uint8Array(Uint32Array.of(type, length, games, moves).buffer);
}

export function jsonFrame(value: unknown, type = Reply.json): Frame {
  const body = Buffer.from(`${JSON.stringify(value)}\n`);
  return [headerOf(type, body.length), body];
}

export function errorFrame({ code, message }: InputError): Frame {
  return jsonFrame({ code, message }, Reply.error);
}
