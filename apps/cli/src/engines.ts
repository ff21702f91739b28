import { createEnginePool, type Engines } from '@blunderdeck/engine/uci';
import type { Settings } from './settings.ts';

/** ENGINE_COUNT=0 is about the bot: a command that must search still gets one engine. */
export function enginesFor({ ENGINE_COUNT, STOCKFISH_PATH, SYZYGY_PATH }: Settings): Engines {
  const count = Math.max(1, ENGINE_COUNT);
  return createEnginePool({ count, stockfishPath: STOCKFISH_PATH, syzygyPath: SYZYGY_PATH });
}
