/** Some 150 games with their clocks. An input at the limits takes 60 MB of memory while it is read. */
const LARGE_BYTES = 512 * 1024;

const waiting: { bytes: number; begin(): void }[] = [];
let isReading = false;

/** Reads large inputs one at a time, the smallest first, so that several cannot fill the memory. A small one never waits. */
export async function readInItsTurn<T>(bytes: number, read: () => Promise<T>): Promise<T> {
  if (bytes < LARGE_BYTES) return read();
  if (isReading) await new Promise<void>((begin) => waiting.push({ bytes, begin }));
  isReading = true;
  try {
    return await read();
  } finally {
    const next = waiting.sort((a, b) => a.bytes - b.bytes).shift();
    isReading = next !== undefined;
    next?.begin();
  }
}
