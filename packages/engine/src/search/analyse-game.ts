import type { Game } from '@blunderdeck/chess';
import { pliesNeedingAlternative } from '../review/highlights.ts';
import { withNotes } from '../review/notes.ts';
import type { Engines, Priority } from '../uci/searcher.ts';
import { type Analysis, type Effort, type Lookups, SEARCH_VERSION, type SiteEvaluation } from './analysis.ts';
import { askWhy } from './ask-why.ts';
import { Findings } from './findings.ts';
import { POLICIES } from './policy.ts';
import { runSessions } from './run-sessions.ts';
import { inSessions, type Session, totalNodes } from './sessions.ts';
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
  const borrowed = effort === 'deep' ? [] : evaluations;
  const findings = new Findings(game, borrowed);
  let progress = 0;

  async function run(sessions: Session[], share: number): Promise<void> {
    const start = progress;
    progress += share;
    const report = (fraction: number): void => onProgress?.(start + share * fraction);
    const options = { priority, signal, owner: findings, onProgress: report };
    for (const found of await runSessions(game, engines, findings, sessions, options)) findings.record(found);
  }

  async function runRounds(some: typeof rounds, theoryPlies: number): Promise<void> {
    for (const { plan, share } of some) await run(plan(findings.assess(), theoryPlies), share);
  }

  // The first round does not depend on theory, so the look-ups for it cost no time.
  const [, theoryPlies] = await Promise.all([
    runRounds(rounds.slice(0, 1), 0),
    findTheory(game, lookups, signal),
  ]);
  await runRounds(rounds.slice(1), theoryPlies);
  const alternatives = await pliesNeedingAlternative(game, { positions: findings.assess(), theoryPlies });
  await run(
    inSessions(
      alternatives.map((ply) => ({ index: ply - 1, nodes: alternativeNodes, otherMovesOnly: true })),
    ),
    0,
  );

  const searched = findings
    .assess()
    .map(({ score, lines, nodes, tablebase }) => ({ score, lines, nodes, ...(tablebase && { tablebase }) }));
  const positions = await consultTablebase(game, searched, lookups, signal);
  const found = { engine: await engines.name(), version: SEARCH_VERSION, effort, positions, theoryPlies };
  const noted = await withNotes(game, {
    ...found,
    ownScores: borrowed.length === 0,
    nodes: totalNodes(positions),
  });
  const analysis = await askWhy(game, noted, engines, { priority, signal, owner: findings });
  onProgress?.(1);
  return analysis;
}
