import { promisify } from 'node:util';
import { crc32, deflate } from 'node:zlib';

// resvg's own encoder blocks the event loop and cannot write a palette, which a board needs to be cheap.

const SIGNATURE = Buffer.from([0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a]);
const BIT_DEPTH = 8;
const INDEXED = 3;
const RGBA = 6;
/** On boards, level 4 is both slower and larger; 6 saves a sixth of the bytes for three times the CPU. */
const COMPRESSION_LEVEL = 3;

interface Bitmap {
  width: number;
  height: number;
  /** RGBA, or one index a pixel when there is a palette. */
  pixels: Uint8Array;
  /** RGB triples. */
  palette?: Uint8Array;
}

export async function encodePng({ width, height, pixels, palette }: Bitmap): Promise<Buffer> {
  const header = Buffer.alloc(13);
  header.writeUInt32BE(width, 0);
  header.writeUInt32BE(height, 4);
  header.set([BIT_DEPTH, palette ? INDEXED : RGBA], 8);

  // Each row starts with its filter type; 0 is none.
  const stride = pixels.length / height;
  const rows = Buffer.alloc(pixels.length + height);
  for (let row = 0; row < height; row++) {
    rows.set(pixels.subarray(row * stride, (row + 1) * stride), row * (stride + 1) + 1);
  }
  const data = await promisify(deflate)(rows, { level: COMPRESSION_LEVEL, chunkSize: 64 * 1024 });

  return Buffer.concat([
    SIGNATURE,
    chunk('IHDR', header),
    ...(palette ? [chunk('PLTE', palette)] : []),
    chunk('IDAT', data),
    chunk('IEND', new Uint8Array()),
  ]);
}

function chunk(type: string, data: Uint8Array): Buffer {
  const bytes = Buffer.alloc(data.length + 12);
  bytes.writeUInt32BE(data.length, 0);
  bytes.write(type, 4, 'ascii');
  bytes.set(data, 8);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}
