import { setImmediate as nextTurn } from 'node:timers/promises';
import {
  decodeText,
  looksLikePgnInTurns,
  MAX_GAMES,
  MAX_PGN_BYTES,
  newestGames,
  Refusal,
  type ScannedGame,
  scanPgn,
} from '@blunderdeck/chess';
import { MAX_ATTACHMENT_BYTES } from '@blunderdeck/sources';
import type { Coach } from '../coach.ts';
import { readInItsTurn } from './large-inputs.ts';
import { leftOutItem, problemOf, type Wanted, wantedInEntry } from './wanted.ts';

/** Few enough that the costliest take some milliseconds to scan. */
const BYTES_PER_TURN = 8192;

export interface AttachedFile {
  url: string;
  size: number;
  /** Its content, if that is at hand. */
  bytes?: Uint8Array;
  /** Any other file may be any text, and counts only if it looks like a PGN. */
  meantAsGame: boolean;
}

async function* inPieces(bytes: Uint8Array): AsyncGenerator<Uint8Array> {
  for (let start = 0; start < bytes.length; start += BYTES_PER_TURN) {
    yield bytes.subarray(start, start + BYTES_PER_TURN);
    await nextTurn();
  }
}

async function* gamesInFiles(
  coach: Coach,
  files: AttachedFile[],
  onNoGame: (refusal: Refusal) => void,
): AsyncGenerator<ScannedGame> {
  for (const { url, size, meantAsGame, bytes: given } of files) {
    if (size > MAX_ATTACHMENT_BYTES && !meantAsGame) continue;
    if (size > MAX_ATTACHMENT_BYTES) {
      throw new Refusal(
        'too-large',
        `That file is over the limit of ${MAX_ATTACHMENT_BYTES / 2 ** 20} MB. Send a smaller part of it.`,
      );
    }
    const bytes = given ?? (await coach.sources.download(url));
    if (!meantAsGame && !(await looksLikePgnInTurns(decodeText(bytes.subarray(0, MAX_PGN_BYTES))))) continue;
    try {
      yield* scanPgn(inPieces(bytes));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      onNoGame(error);
    }
  }
}

async function readFiles(coach: Coach, files: AttachedFile[], beside: number): Promise<Wanted[]> {
  const wanted: Wanted[] = [];
  const scanned = gamesInFiles(coach, files, (refusal) => {
    wanted.push({ kind: 'refused', problem: problemOf(refusal) });
  });
  const { games, leftOut } = await newestGames(scanned, Math.max(1, MAX_GAMES - beside));
  for (const game of games) wanted.push(await wantedInEntry(await game.readInTurns()));
  const why = `One message can bring ${MAX_GAMES} games, so I took the newest.`;
  return [...wanted, ...leftOutItem({ unfinished: 0, older: leftOut }, why)];
}

/** The newest games of all the files together, in the room that is left `beside` a message's other games. */
export function wantedInFiles(coach: Coach, files: AttachedFile[], beside = 0): Promise<Wanted[]> {
  // One over the limit is never read, so its refusal need not wait.
  const bytes = files.reduce((sum, { size }) => sum + (size > MAX_ATTACHMENT_BYTES ? 0 : size), 0);
  return readInItsTurn(bytes, () => readFiles(coach, files, beside));
}
