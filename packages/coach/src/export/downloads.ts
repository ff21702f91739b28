import type { Actor } from '../actor.ts';
import type { Coach } from '../coach.ts';
import { filesOf, oneAtATime } from './files.ts';
import { numberedName } from './parts.ts';
import { EMPTY_ZIP_BYTES, type ZipEntry, zip, zipEntry } from './zip.ts';

/** Leaves room for an archive's headers, even if a part should not shrink at all. */
const PART_SHARE = 0.98;

/** Files that together are within the limit. */
export interface Download {
  files: { name: string; data: Buffer }[];
  zipped: boolean;
  /** From 1. */
  number: number;
  isLast: boolean;
}

async function* downloadsOf(coach: Coach, playerId: string, limitBytes: number): AsyncGenerator<Download> {
  const plain: Download['files'] = [];
  const entries: ZipEntry[] = [];
  const partBytes = PART_SHARE * limitBytes;
  let plainBytes = 0;
  let number = 1;
  const archive = (isLast: boolean): Download => {
    const name = numberedName('blunderdeck', number, 'zip');
    return { files: [{ name, data: zip(entries.splice(0)) }], zipped: true, number: number++, isLast };
  };
  for await (const file of filesOf(coach, playerId, partBytes)) {
    // Encoded as it comes: Node's own `buffer` does it all at the end, and holds the thread.
    const data = Buffer.concat(await Array.fromAsync(file.text, (chunk) => Buffer.from(chunk)));
    plain.push({ name: file.name, data });
    plainBytes += data.length;
    if (plainBytes <= partBytes) continue;
    for (const each of plain.splice(0)) {
      const entry = await zipEntry(each.name, each.data, coach.now());
      const together = entries.reduce((sum, { bytes }) => sum + bytes, EMPTY_ZIP_BYTES + entry.bytes);
      if (together > limitBytes && entries.length > 0) yield archive(false);
      entries.push(entry);
    }
  }
  yield entries.length > 0 ? archive(true) : { files: plain, zipped: false, number, isLast: true };
}

/**
 * An export for a channel that carries `limitBytes` at a time: the plain files if they fit, and else
 * zip archives of whole files. The next is made only when it is asked for.
 */
export function exportDownloads(
  coach: Coach,
  { playerId }: Actor,
  limitBytes: number,
): AsyncGenerator<Download> {
  return oneAtATime(coach, playerId, downloadsOf(coach, playerId, limitBytes));
}
