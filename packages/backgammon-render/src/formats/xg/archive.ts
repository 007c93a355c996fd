// The container of .xg and .xgp files: a header, a thumbnail, the members' data, a directory and a
// trailer. It is read from the end, and all numbers are little-endian.
import { InputError, type TextInput, tooLarge } from "@games/internal";
import { Unzlib } from "fflate";

const MAGIC = "RGMH";
const FILE_LIMIT = 20e6;
const TRAILER = { size: 36, crc: 0, members: 4, directorySize: 12, dataSize: 16, isPacked: 20 };
const ENTRY = { size: 532, fullSize: 512, storedSize: 516, offset: 520, isStored: 528 };
const MOST_MEMBERS = 16;
/** Fed at a time, so that a stream that inflates past its stated size is stopped within 35 MB. */
const BLOCK = 32_768;

let crcTable: Int32Array | undefined;

export function damaged(problem: string, line?: number): never {
  const reason = `the eXtreme Gammon file is cut short or damaged (${problem}); copy or save it again`;
  throw new InputError("bad-xg", reason, { line });
}

/** The bytes of an input that is an eXtreme Gammon file. */
export function xgBytesOf(input: TextInput): Uint8Array | undefined {
  if (typeof input === "string" && input.startsWith(`${MAGIC}\x01\0`)) {
    throw new InputError("bad-xg", "this is an eXtreme Gammon file read as text; pass its bytes");
  }
  const bytes =
    input instanceof ArrayBuffer
      ? new Uint8Array(input)
      : ArrayBuffer.isView(input) &&
        new Uint8Array(input.buffer, input.byteOffset, input.byteLength);
  return bytes && String.fromCharCode(...bytes.subarray(0, MAGIC.length)) === MAGIC
    ? bytes
    : undefined;
}

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

function crc32(bytes: Uint8Array): number {
  crcTable ??= Int32Array.from({ length: 256 }, (_, byte) => {
    let remainder = byte;
    for (let bit = 0; bit < 8; bit++)
      remainder = (remainder >>> 1) ^ (remainder & 1 ? 0xedb88320 : 0);
    return remainder;
  });
  let crc = -1;
  for (let at = 0; at < bytes.length; at++) crc = (crc >>> 8) ^ crcTable[(crc ^ bytes[at]!) & 255]!;
  return ~crc;
}

function inflate(packed: Uint8Array, size: number): Uint8Array {
  const bytes = new Uint8Array(size);
  let length = 0;
  const stream = new Unzlib((chunk) => {
    if (length + chunk.length <= size) bytes.set(chunk, length);
    length += chunk.length;
  });
  try {
    for (let at = 0; at < packed.length && length <= size; at += BLOCK) {
      stream.push(packed.subarray(at, at + BLOCK), at + BLOCK >= packed.length);
    }
  } catch {
    damaged("its data cannot be unpacked");
  }
  return length === size ? bytes : damaged("its data is not of the size that it states");
}

/** Gives a member's bytes by its name, if the file has it. One that is over `limit` is refused. */
export type Archive = (name: string, limit: number, what: string) => Uint8Array | undefined;

export function openArchive(file: Uint8Array): Archive {
  if (file.length > FILE_LIMIT) throw tooLarge(FILE_LIMIT);
  const end = file.length - TRAILER.size;
  if (end < MAGIC.length) damaged("it has no directory");
  const trailer = viewOf(file.subarray(end));
  const count = trailer.getUint32(TRAILER.members, true);
  const dataEnd = end - trailer.getUint32(TRAILER.directorySize, true);
  const dataStart = dataEnd - trailer.getUint32(TRAILER.dataSize, true);
  if (dataStart < MAGIC.length || count < 1 || count > MOST_MEMBERS) damaged("it has no directory");
  // This covers all that is read, so the members' own checksums would add nothing.
  if (crc32(file.subarray(dataStart, end)) !== trailer.getInt32(TRAILER.crc, true)) {
    damaged("its checksum is wrong");
  }
  const stored = file.subarray(dataEnd, end);
  const directory = trailer.getUint8(TRAILER.isPacked)
    ? inflate(stored, count * ENTRY.size)
    : stored;
  if (directory.length !== count * ENTRY.size) damaged("it has no directory");
  const entries = Array.from({ length: count }, (_, index) =>
    directory.subarray(index * ENTRY.size),
  );

  return (name, limit, what) => {
    const entry = entries.find(
      (bytes) => String.fromCharCode(...bytes.subarray(1, 1 + bytes[0]!)) === name,
    );
    if (!entry) return undefined;
    const field = (at: number) => viewOf(entry).getUint32(at, true);
    const start = dataStart + field(ENTRY.offset);
    const data = file.subarray(start, Math.min(start + field(ENTRY.storedSize), dataEnd));
    const size = entry[ENTRY.isStored] ? data.length : field(ENTRY.fullSize);
    if (size > limit) {
      const reason = `the eXtreme Gammon file's ${what} unpack to over the limit of ${limit / 1e6} MB; split it up`;
      throw new InputError("too-large", reason);
    }
    return entry[ENTRY.isStored] ? data : inflate(data, size);
  };
}
