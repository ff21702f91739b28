import { isDeepStrictEqual } from 'node:util';
import type { ScoredGame } from '../../fit/data-sets.ts';
import { measured } from './cpu.ts';
import { productAnalyser } from './settings.ts';

/** Times each game on one engine and then on several. Needs a machine with nothing else to do. */
export async function speedup(games: readonly ScoredGame[], cores: number): Promise<void> {
  const [one, many] = [await productAnalyser('standard', 1), await productAnalyser('standard', cores)];
  const total = { alone: 0, together: 0 };
  for (const { id, game } of games) {
    const alone = await measured(() => one.analyse(game));
    const together = await measured(() => many.analyse(game));
    if (!isDeepStrictEqual(alone.value, together.value)) throw new Error(`The analyses of ${id} differ.`);
    total.alone += alone.cost.wall;
    total.together += together.cost.wall;
    const busy = (100 * together.cost.engineCpu) / together.cost.wall / cores;
    console.log(
      `${id}, ${game.moves.length} plies: ${alone.cost.wall.toFixed(2)} s on 1 core, ` +
        `${together.cost.wall.toFixed(2)} s on ${cores} (${busy.toFixed(0)}% busy), same analysis`,
    );
  }
  console.log(`${cores} cores are ${(total.alone / total.together).toFixed(2)} times as fast as one.`);
  await Promise.all([one.close(), many.close()]);
}
