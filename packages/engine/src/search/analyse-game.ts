import { fenAfter, type Game, sideToMove } from '../game/index.ts';
import { pliesNeedingAlternative } from '../review/highlights.ts';
import { winChance } from '../scoring/index.ts';
import type { Engines, Priority, SearchResult } from '../uci/searcher.ts';
import type { Analysis, Effort, Lookups, PositionAnalysis, SiteEvaluation } from './analysis.ts';
import { otherMoves } from './board.ts';
import { Findings } from './findings.ts';
import { POLICIES, totalNodes } from './policy.ts';
import { runSearches, type Search } from './run-searches.ts';
import { consultTablebase } from './tablebase.ts';
import { findTheory } from './theory.ts';

export interface AnalyseOptions {
  effort: Effort;
  lookups?: Lookups;
  /** The site's own scores, which leave only lines to be searched. `deep` does without them. */
  evaluations?: readonly SiteEvaluation[];
  priority?: Priority;
  signal?: AbortSignal;
  onProgress?(fraction: number): void;
}

/** The result depends on the game and the options alone, not on the number of engines or on their past. */
export async function analyseGame(game: Game, engines: Engines, options: AnalyseOptions): Promise<Analysis> {
  const ended = new AbortController();
  const signal = AbortSignal.any([ended.signal, options.signal ?? []].flat());
  try {
    return await analyse(game, engines, { ...options, signal });
  } finally {
    // After a failure, the game's other sessions would search on for nobody.
    ended.abort();
  }
}

async function analyse(
  game: Game,
  engines: Engines,
  {
    effort,
    lookups = {},
    evaluations = [],
    priority,
    signal,
    onProgress,
  }: AnalyseOptions & { signal: AbortSignal },
): Promise<Analysis> {
  const { rounds, alternativeNodes } = POLICIES[effort];
  const findings = new Findings(game, effort === 'deep' ? [] : evaluations);
  let progress = 0;

  async function run(searches: Search[], share: number): Promise<[Search, SearchResult][]> {
    const start = progress;
    progress += share;
    const report = (fraction: number): void => onProgress?.(start + share * fraction);
    return runSearches(game, engines, searches, { priority, signal, owner: findings, onProgress: report });
  }

  async function runRounds(some: typeof rounds, theoryPlies: number): Promise<void> {
    for (const { plan, share } of some) {
      for (const [{ index, nodes }, result] of await run(plan(findings.assess(), theoryPlies), share)) {
        findings.record(index, nodes, result);
      }
    }
  }

  // The first round does not depend on theory, so the look-ups cost no time.
  const [, theoryPlies] = await Promise.all([
    runRounds(rounds.slice(0, 1), 0),
    findTheory(game, lookups, signal),
  ]);
  await runRounds(rounds.slice(1), theoryPlies);
  const searched = findings
    .assess()
    .map(({ score, lines, nodes, tablebase }) => ({ score, lines, nodes, ...(tablebase && { tablebase }) }));
  const positions = await consultTablebase(game, searched, lookups, signal);

  const alternatives = pliesNeedingAlternative(game, { positions, theoryPlies }).map((ply) => ({
    index: ply - 1,
    nodes: alternativeNodes,
    searchMoves: otherMoves(game, ply - 1),
  }));
  for (const [{ index }, result] of await run(alternatives, 0)) {
    const position = positions[index];
    if (position) positions[index] = withAlternative(fenAfter(game, index), position, result);
  }
  onProgress?.(1);
  return { engine: await engines.name(), effort, positions, theoryPlies, nodes: totalNodes(positions) };
}

/** The alternative had the shorter search, so it is never ranked above the first line. */
function withAlternative(fen: string, position: PositionAnalysis, result: SearchResult): PositionAnalysis {
  const mover = sideToMove(fen);
  const others = result.lines.map((line) =>
    winChance(line.score, mover) > winChance(position.score, mover)
      ? { ...line, score: position.score }
      : line,
  );
  return { ...position, lines: [...position.lines, ...others], nodes: position.nodes + result.nodes };
}
