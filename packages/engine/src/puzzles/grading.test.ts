import { gameFromMoves, legalMoves, playLine } from '@blunderdeck/chess';
import * as fc from 'fast-check';
import { afterAll, describe, expect, it } from 'vitest';
import { countingNodes } from '../search/counting.ts';
import { createEnginePool } from '../uci/index.ts';
import { draftPuzzle } from './draft.ts';
import { searchVerdict, storedVerdict } from './grading.ts';
import type { Puzzle } from './puzzle.ts';

const engines = createEnginePool({ count: 1 });
afterAll(() => engines.close());

const TWO_MATES = '1rb2r2/5pkP/3p4/q1n5/6P1/1BP2P2/P2Q4/1K1R2NR w - - 0 23';
const KNIGHT_FORK = 'r3k3/pp3ppp/8/3N4/8/8/PP3PPP/4K3 w - - 0 1';

async function puzzleOf(fen: string) {
  const draft = await engines.session((engine) => draftPuzzle({ fen, expected: [] }, engine));
  if (!draft) throw new Error(`No puzzle in ${fen}`);
  return draft.puzzle;
}

function withOnlyAnswer(puzzle: Puzzle, uci: string): Puzzle {
  return { ...puzzle, steps: [{ ...puzzle.steps[0], answers: [uci] }] };
}

describe('lines', () => {
  it('go on until the forked piece is taken', async () => {
    const { steps, line, motif, mateIn, gap } = await puzzleOf(KNIGHT_FORK);
    expect(steps.map(({ answers }) => answers[0])).toEqual(['d5c7', 'c7a8']);
    expect(steps.map(({ reply }) => reply?.san)).toEqual([line[1], undefined]);
    expect(playLine(KNIGHT_FORK, ['d5c7', steps[0].reply?.uci ?? ''])[1]?.fen).toBe(steps[1]?.fen);
    expect({ motif, mateIn }).toEqual({ motif: 'fork', mateIn: undefined });
    expect(gap).toBeGreaterThan(20);
  });

  it('stop at once when a piece is simply taken', async () => {
    const puzzle = await puzzleOf('r3k3/pp3ppp/8/3n4/4P3/8/PP3PPP/R3K3 w - - 0 1');
    expect(puzzle).toMatchObject({ steps: [{ answers: ['e4d5'] }], line: ['exd5'], motif: 'hangingPiece' });
  });

  it('run to the end of a mate in three', async () => {
    const puzzle = await puzzleOf('r4rk1/5Npp/8/8/2Q5/8/5PPP/6K1 w - - 0 1');
    expect(puzzle).toMatchObject({ line: ['Nh6+', 'Kh8', 'Qg8+', 'Rxg8', 'Nf7#'], mateIn: 3, motif: 'mate' });
    expect(puzzle.steps.map(({ score }) => score)).toEqual([{ mate: 3 }, { mate: 2 }, { mate: 1 }]);
  });
});

describe('grading', () => {
  it('searches an answer that is not stored before it fails it', async () => {
    const puzzle = await puzzleOf(TWO_MATES);
    expect(puzzle.mateIn).toBe(2);
    expect(puzzle.steps[0].answers.toSorted()).toEqual(['d2g5', 'd2h6']);
    for (const [stored, other] of [
      ['d2h6', 'd2g5'],
      ['d2g5', 'd2h6'],
    ] as const) {
      const narrow = withOnlyAnswer(puzzle, stored);
      expect(storedVerdict(narrow, 0, stored)?.correct).toBe(true);
      expect(storedVerdict(narrow, 0, other)).toBeUndefined();
      expect(await searchVerdict(narrow, 0, other, engines)).toEqual({ correct: true, refutation: [] });
    }
  });

  it('passes an equal move that is not stored', async () => {
    const puzzle = withOnlyAnswer(await puzzleOf('r3k3/pp3ppp/8/3n4/2P1P3/8/P4PPP/R3K3 w - - 0 1'), 'e4d5');
    expect((await searchVerdict(puzzle, 0, 'c4d5', engines)).correct).toBe(true);
    expect((await searchVerdict(puzzle, 0, 'h2h3', engines)).correct).toBe(false);
  });

  it('stores every mate in one, and passes any checkmate without a search', async () => {
    const puzzle = await puzzleOf('7k/6pp/8/8/8/8/8/RRRRR1K1 w - - 0 1');
    expect(puzzle.steps[0].answers).toEqual(['a1a8', 'b1b8', 'c1c8', 'd1d8', 'e1e8']);
    expect(puzzle).toMatchObject({ mateIn: 1, motif: 'backRankMate' });
    const counter = countingNodes(engines);
    expect((await searchVerdict(withOnlyAnswer(puzzle, 'a1a8'), 0, 'e1e8', counter)).correct).toBe(true);
    expect(counter.nodes).toBe(0);
  });

  it('fails a slower mate, and says that it still wins', async () => {
    const puzzle = await puzzleOf('7k/6pp/8/8/8/8/8/RR4K1 w - - 0 1');
    expect(await searchVerdict(puzzle, 0, 'b1b7', engines)).toMatchObject({
      correct: false,
      stillWins: true,
    });
  });

  it('shows the reply that refutes a wrong move', async () => {
    const puzzle = await puzzleOf('3r3k/6pp/3Q4/q7/8/4P2P/6P1/5RK1 b - - 0 1');
    expect(await searchVerdict(puzzle, 0, 'd8d6', engines)).toEqual({ correct: false, refutation: ['Rf8#'] });
  });

  it('fails a stalemate, which has no reply', async () => {
    const puzzle = await puzzleOf('7k/5K2/8/6Q1/8/8/8/8 w - - 0 1');
    expect(await searchVerdict(puzzle, 0, 'g5g6', engines)).toEqual({ correct: false, refutation: [] });
  });

  it('tells an underpromotion from a queen', async () => {
    const puzzle = await puzzleOf('rnbqk1nr/ppp2ppp/8/4P3/1BP5/8/PP2KpPP/RN1Q1BNR b kq - 1 7');
    expect(puzzle.steps[0].answers[0]).toBe('f2g1n');
    expect((await searchVerdict(puzzle, 0, 'f2g1q', engines)).correct).toBe(false);
  });

  it('grades a later step in its own position', async () => {
    const puzzle = await puzzleOf(KNIGHT_FORK);
    expect(storedVerdict(puzzle, 1, 'c7a8')?.correct).toBe(true);
    expect((await searchVerdict(puzzle, 1, 'h2h3', engines)).correct).toBe(false);
  });

  it('ignores the fifty-move count of the game', async () => {
    const stale = await puzzleOf(KNIGHT_FORK.replace('0 1', '99 80'));
    expect(stale.line).toEqual((await puzzleOf(KNIGHT_FORK)).line);
  });

  it('refuses an illegal move and a step that is not there', async () => {
    const puzzle = await puzzleOf(KNIGHT_FORK);
    await expect(searchVerdict(puzzle, 0, 'e1e8', engines)).rejects.toThrow(/not legal/);
    expect(() => storedVerdict(puzzle, 2, 'd5c7')).toThrow(/no step 2/);
  });

  it('gives any legal move the same verdict twice, with a refutation that can be played', async () => {
    const puzzle = await puzzleOf(KNIGHT_FORK);
    const property = fc.asyncProperty(fc.constantFrom(...legalMoves(KNIGHT_FORK)), async ({ uci }) => {
      const verdict = await searchVerdict(puzzle, 0, uci, engines);
      expect(await searchVerdict(puzzle, 0, uci, engines)).toEqual(verdict);
      expect(verdict.correct).toBe(uci === 'd5c7');
      const { moves } = gameFromMoves([uci, ...verdict.refutation], { startFen: KNIGHT_FORK });
      expect(moves.length > 1).toBe(!verdict.correct);
    });
    await fc.assert(property, { seed: 6, numRuns: 12 });
  });

  it('goes ahead of a review that is running', async () => {
    const puzzle = await puzzleOf(KNIGHT_FORK);
    const finished: string[] = [];
    const review = engines.session((engine) =>
      engine.search({ startFen: TWO_MATES, moves: [], nodes: 50_000 }),
    );
    const answer = searchVerdict(puzzle, 0, 'h2h3', engines);
    await Promise.all([
      review.then(() => finished.push('review')),
      answer.then(() => finished.push('answer')),
    ]);
    expect(finished).toEqual(['answer', 'review']);
  });
});
