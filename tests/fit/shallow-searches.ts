import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Assessment, Findings, type Found, runSessions } from '@blunderdeck/engine/search';
import type { Engines } from '@blunderdeck/engine/uci';
import type { ScoredGame } from './data-sets.ts';

const CACHE = join(import.meta.dirname, '../../.cache/shallow');
/** Every position gets the same, so that no policy shapes what is fitted. */
const ROUND_NODES = [1_500, 5_000, 15_000];

async function searchRounds({ game }: ScoredGame, engines: Engines): Promise<Found[][]> {
  const findings = new Findings(game, []);
  const open = findings.assess().flatMap(({ fixed, foregone }, index) => (fixed || foregone ? [] : index));
  const rounds = ROUND_NODES.map((nodes) => {
    const session = { passes: [() => open.map((index) => ({ index, nodes }))], nodes: nodes * open.length };
    return runSessions(game, engines, findings, [session], { onProgress() {} });
  });
  return Promise.all(rounds);
}

/** What is known of a game's positions after each of three ever deeper rounds. */
export async function shallowViews(scored: ScoredGame, engines: Engines): Promise<Assessment[][]> {
  const file = join(CACHE, `${scored.id}.json`);
  mkdirSync(CACHE, { recursive: true });
  if (!existsSync(file)) writeFileSync(file, JSON.stringify(await searchRounds(scored, engines)));
  const findings = new Findings(scored.game, []);
  const rounds: Found[][] = JSON.parse(readFileSync(file, 'utf8'));
  return rounds.map((round) => {
    for (const found of round) findings.record(found);
    return findings.assess();
  });
}
