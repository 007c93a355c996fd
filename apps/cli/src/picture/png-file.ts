// The PNG container. With zlib's quick level it is twice as fast as resvg's own, and no larger.
import { crc32 } from "node:zlib";

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
const BIT_DEPTH = 8;
const RGBA = 6;

export const COMPRESSION = { level: 3, chunkSize: 1 << 18 };

export interface Bitmap {
  readonly width: number;
  readonly height: number;
  /** RGBA, with the colours multiplied by alpha. */
  readonly pixels: Buffer;
}

function chunk(type: string, data: Uint8Array): Buffer {
  const bytes = Buffer.alloc(data.length + 12);
  bytes.writeUInt32BE(data.length);
  bytes.write(type, 4);
  bytes.set(data, 8);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

/** What is to be compressed: each row after a zero, for no filter, in straight colours. */
export function scanlines({ width, height, pixels }: Bitmap): Buffer {
  for (let at = 3; at < pixels.length; at += 4) {
    const alpha = pixels[at]!;
    if (alpha === 255 || alpha === 0) continue;
    for (let channel = at - 3; channel < at; channel++) {
      pixels[channel] = Math.round((255 * pixels[channel]!) / alpha);
    }
  }
  const stride = 4 * width;
  const lines = Buffer.alloc((stride + 1) * height);
  for (let row = 0; row < height; row++) {
    pixels.copy(lines, row * (stride + 1) + 1, row * stride, (row + 1) * stride);
  }
  return lines;
}

export function pngFile({ width, height }: Bitmap, compressed: Uint8Array): Uint8Array {
  const header = Buffer.alloc(13);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  header.set([BIT_DEPTH, RGBA], 8);
  const chunks = [chunk("IHDR", header), chunk("IDAT", compressed), chunk("IEND", Buffer.alloc(0))];
  return Buffer.concat([Buffer.from(SIGNATURE), ...chunks]);
}
