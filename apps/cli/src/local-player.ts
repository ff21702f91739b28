import { setFlagsFromString } from 'node:v8';
import { type Actor, type Coach, closeCoach, hasDatabase, openCoach, setDaily } from '@blunderdeck/coach';
import { GAMES_WORDS } from '@blunderdeck/present';
import { coachOptions } from './coach-options.ts';
import type { Settings } from './settings.ts';
import { fail, print } from './terminal/output.ts';
import { TERMINAL } from './terminal/voice.ts';

/** Whoever sits at the terminal. Discord's ids are digits, so it is none of theirs. */
export const LOCAL_PLAYER: Actor = { playerId: 'local' };

/** A TZ such as `JST-9` has no name, but it has an offset. */
function machineTimeZone(now: Date): string {
  const name: string | undefined = Intl.DateTimeFormat().resolvedOptions().timeZone;
  return name?.includes('/') ? name : (/GMT[+-]\d{4}/.exec(now.toTimeString())?.[0] ?? 'UTC');
}

/** Forty times V8's own. A command that soon ends would spend longer optimising the embedded database than using it. */
const BRIEF_TIERING_BUDGET = 520_000_000;

/** Opens the database, with the local player's days set to this machine's. Only one that `serves` runs workers. */
export async function openLocalCoach(
  settings: Settings,
  command: string,
  { serves = false, cap }: { serves?: boolean; cap?: number } = {},
): Promise<Coach> {
  if (!serves) setFlagsFromString(`--wasm-tiering-budget=${BRIEF_TIERING_BUDGET}`);
  const coach = await openCoach({ ...coachOptions(settings, command), jobsOnDemand: !serves });
  try {
    await setDaily(coach, LOCAL_PLAYER, { cap, timeZone: machineTimeZone(coach.now()) });
    return coach;
  } catch (error) {
    await closeCoach(coach);
    throw error;
  }
}

/**
 * For a command that only reads, and so creates no database. With none it says how to begin, which is a failure
 * where `needsResult`: a program must not take the advice for what it asked for.
 */
export async function withLocalData(
  settings: Settings,
  command: string,
  needsResult: boolean,
  read: (coach: Coach) => Promise<void>,
): Promise<void> {
  if (!hasDatabase({ url: settings.DATABASE_URL, dataDir: settings.DATA_DIR }))
    return (needsResult ? fail : print)(GAMES_WORDS.none(TERMINAL));
  const coach = await openLocalCoach(settings, command);
  await read(coach).finally(() => closeCoach(coach));
}
