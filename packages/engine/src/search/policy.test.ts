import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { gameFromMoves } from '../game/index.ts';
import type { Score } from '../scoring/index.ts';
import type { Effort } from './analysis.ts';
import { Findings } from './findings.ts';
import { type PlannedSearch, POLICIES, totalNodes } from './policy.ts';

const SHUFFLE = ['Nf3', 'Nf6', 'Ng1', 'Ng8'];

/** Plays a policy through on a game whose searches always give these scores, and never the move played. */
function plans(effort: Effort, scores: Score[], theoryPlies = 0): PlannedSearch[][] {
  const moves = scores.slice(2).map((_, ply) => SHUFFLE[ply % 4] ?? '');
  const findings = new Findings(gameFromMoves([...moves, moves.length % 2 ? 'e5' : 'e4']), []);
  return POLICIES[effort].rounds.map(({ plan }) => {
    const searches = plan(findings.assess(), theoryPlies);
    for (const { index, nodes } of searches) {
      const score = scores[index] ?? { cp: 0 };
      const lines = [{ score, moves: ['a2a3'] }];
      findings.record(index, nodes, { lines, nodes, trend: [score], usedTablebase: false });
    }
    return searches;
  });
}

function nodesAt(searches: PlannedSearch[][], index: number) {
  return totalNodes(searches.flat().filter((search) => search.index === index));
}

const level = (count: number, cp = 0): Score[] => Array.from({ length: count }, () => ({ cp }));

test('theory and decided positions get the first look only', () => {
  expect(
    plans('standard', level(12), 11)
      .slice(1)
      .flat()
      .filter(({ index }) => index < 11),
  ).toEqual([]);
  expect(plans('standard', level(12, 1500)).slice(1).flat()).toEqual([]);
});

test('the nodes gather around a swing, even inside theory', () => {
  const searches = plans('standard', [...level(9), ...level(9, -200)], 17);
  expect(nodesAt(searches, 8)).toBeGreaterThan(5 * nodesAt(searches, 2));
});

test('a mate that comes and goes is searched again where it went', () => {
  const searches = plans('standard', [{ mate: 5 }, { cp: 1200 }, { mate: 4 }]);
  expect(nodesAt(searches, 1)).toBeGreaterThan(10 * nodesAt(plans('standard', level(3, 1200)), 1));
});

test('deep searches everything with two lines, and a loss of over 8 points with three', () => {
  const [first, second] = plans('deep', [...level(3), ...level(3, -100)]);
  expect(first).toEqual([0, 1, 2, 3, 4, 5].map((index) => ({ index, nodes: 1_000_000, lines: 2 })));
  expect(second).toEqual([2, 3].map((index) => ({ index, nodes: 3_000_000, lines: 3 })));
});

test('however wild the game, the searches for doubt stay under the ceiling', () => {
  const scores = fc.array(fc.record({ cp: fc.integer({ min: -600, max: 600 }) }), {
    minLength: 2,
    maxLength: 60,
  });
  fc.assert(
    fc.property(scores, (game) => {
      expect(totalNodes(plans('standard', game).slice(0, 3).flat()) / game.length).toBeLessThanOrEqual(
        40_000,
      );
    }),
    { seed: 1, numRuns: 15 },
  );
});
