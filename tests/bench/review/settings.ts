import { gameFromMoves } from '@blunderdeck/chess';
import { findPuzzles } from '@blunderdeck/engine/puzzles';
import { reviewGame } from '@blunderdeck/engine/review';
import { analyseGame, type Effort } from '@blunderdeck/engine/search';
import { createEnginePool } from '@blunderdeck/engine/uci';
import { type Analyser, uniformAnalyser } from './uniform.ts';

/** The product, with the review's labels, its reasons and both sides' puzzles counted in its cost. */
export async function productAnalyser(effort: Effort, cores: number): Promise<Analyser> {
  const engines = createEnginePool({ count: cores });
  const analyser: Analyser = {
    async analyse(game) {
      const analysis = await analyseGame(game, engines, { effort });
      reviewGame(game, analysis);
      const { nodes } = await findPuzzles(game, analysis, engines);
      return { analysis, puzzleNodes: nodes };
    },
    close: () => engines.close(),
  };
  // Starts every engine, which a running bot does only once.
  await analyseGame(gameFromMoves('e4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3'.split(' ')), engines, { effort: 'quick' });
  return analyser;
}

export const SETTINGS: Record<string, (cores: number) => Promise<Analyser>> = {
  baseline: () => uniformAnalyser({ build: 'single', limit: 'nodes 100000', lines: 1 }),
  standard: (cores) => productAnalyser('standard', cores),
  quick: (cores) => productAnalyser('quick', cores),
  'lite-16': () => uniformAnalyser({ build: 'lite-single', limit: 'depth 16', lines: 2 }),
  'lite-14': () => uniformAnalyser({ build: 'lite-single', limit: 'depth 14', lines: 3 }),
};
