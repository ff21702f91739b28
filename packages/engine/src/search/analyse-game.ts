import type { Game } from '../game/game.ts';
import type { Engines, Priority } from '../uci/searcher.ts';
import type { Analysis, Effort, Lookups, PositionAnalysis, SiteEvaluation } from './analysis.ts';
import { finalScore } from './board-results.ts';

export interface AnalyseOptions {
  effort: Effort;
  lookups?: Lookups;
  /** The site's own analysis, which stands in for the first pass. */
  evaluations?: readonly SiteEvaluation[];
  priority?: Priority;
  signal?: AbortSignal;
  onProgress?(fraction: number): void;
}

const NODES: Record<Effort, number> = { quick: 8000, standard: 25_000, deep: 1_000_000 };
const STRETCH = 12;

export async function analyseGame(game: Game, engines: Engines, options: AnalyseOptions): Promise<Analysis> {
  const { effort, priority, signal, onProgress } = options;
  const moves = game.moves.map(({ uci }) => uci);
  const final = finalScore(game);
  const positions: PositionAnalysis[] = [];
  if (final) positions[moves.length] = { score: final, lines: [], nodes: 0 };
  const open = Array.from({ length: moves.length + (final ? 0 : 1) }, (_, index) => index).reverse();
  let done = 0;
  await Promise.all(
    Array.from({ length: Math.ceil(open.length / STRETCH) }, async (_, part) => {
      const stretch = open.slice(part * STRETCH, (part + 1) * STRETCH);
      await engines.session(
        async (engine) => {
          for (const index of stretch) {
            const request = { startFen: game.startFen, moves: moves.slice(0, index), nodes: NODES[effort] };
            const result = await engine.search(request);
            positions[index] = { score: result.lines[0]?.score ?? { cp: 0 }, ...result };
          }
        },
        { priority, signal, owner: game },
      );
      done += stretch.length;
      onProgress?.(done / open.length);
    }),
  );
  const nodes = positions.reduce((sum, position) => sum + position.nodes, 0);
  return { engine: await engines.name(), effort, positions, theoryPlies: 0, nodes };
}
