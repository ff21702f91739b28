import { createEnginePool, type Engines } from '@blunderdeck/engine/uci';
import type { Settings } from './settings.ts';

/** ENGINE_COUNT=0 is about the bot: a command that must search still gets one engine. */
export function enginesFor({ ENGINE_COUNT, STOCKFISH_PATH, SYZYGY_PATH }: Settings): Engines {
  const count = Math.max(1, ENGINE_COUNT);
  return createEnginePool({ count, stockfishPath: STOCKFISH_PATH, syzygyPath: SYZYGY_PATH });
}

/** Has an engine ready for what is to come, and keeps it from leaving. Any work goes ahead of this. */
export function warm(engines: Engines): Promise<void> {
  return engines.session(async () => {}, { priority: 'background' });
}
