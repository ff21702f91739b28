import type { Score } from '@blunderdeck/chess';
import { fenAfter, type Game, gameFromMoves } from '@blunderdeck/chess';
import { afterAll, describe, expect, it } from 'vitest';
import { reviewGame, withNotes } from '../review/index.ts';
import { type Analysis, analyseGame } from '../search/index.ts';
import { analysisSchema, gamePuzzleSchema } from '../stored/index.ts';
import { uciLine } from '../testing/index.ts';
import { createEnginePool } from '../uci/index.ts';
import { findPuzzles } from './find-puzzles.ts';
import { searchVerdict, storedVerdict } from './grading.ts';
import { isMereReaction } from './obvious.ts';
import { puzzlesFor } from './unfinished.ts';

const engines = createEnginePool({ count: 1 });
afterAll(() => engines.close());

function finished(moves: string, startFen?: string): Game {
  return { ...gameFromMoves(moves.split(' '), { startFen }), result: '1/2-1/2' };
}

async function study(game: Game) {
  const analysis = await analyseGame(game, engines, { effort: 'standard' });
  const labels = reviewGame(game, analysis, 'lichess').moves.map(({ label }) => label);
  return { game, analysis, labels, ...(await findPuzzles(game, analysis, engines)) };
}

function scored(scores: Score[]): Analysis {
  const positions = scores.map((score) => ({ score, lines: [], nodes: 0 }));
  return { engine: 'Stockfish', effort: 'standard', positions, theoryPlies: 0, nodes: 0 };
}

/** An analysis that calls the last move a Blunder, as a shallow search or a repetition might. */
function accusing(game: Game, before: Score, after: Score): Analysis {
  const analysis = scored([...game.moves.map(() => before), after]);
  expect(reviewGame(game, analysis, 'lichess').moves.at(-1)?.label).toBe('blunder');
  return analysis;
}

const HUNG_QUEEN = finished('e4 e5 Nf3 Qh4');
const FORK_MISSED = finished('h3', 'r3k3/pp3ppp/8/3N4/8/8/PP3PPP/4K3 w - - 0 30');

describe('the two kinds', () => {
  it('asks to punish a piece that was simply hung', async () => {
    const { puzzles } = await study(HUNG_QUEEN);
    expect(puzzles).toMatchObject([
      {
        ply: 4,
        color: 'black',
        kind: 'punish',
        label: 'blunder',
        played: { san: 'Qh4', uci: 'd8h4' },
        reason: { kind: 'hangingPiece', line: ['Qh4', 'Nxh4'] },
        puzzle: { steps: [{ fen: fenAfter(HUNG_QUEEN, 4), answers: ['f3h4'] }], motif: 'hangingPiece' },
      },
    ]);
  });

  it('asks to find a tactic that was missed, and fails the move that was played', async () => {
    const { puzzles } = await study(FORK_MISSED);
    expect(puzzles).toMatchObject([
      {
        ply: 1,
        color: 'white',
        kind: 'find',
        label: 'miss',
        reason: { kind: 'fork', missed: true, better: 'Nc7+' },
      },
    ]);
    for (const { puzzle, played } of puzzles) {
      expect(puzzle.steps[0].fen).toBe(FORK_MISSED.startFen);
      expect((await searchVerdict(puzzle, 0, played.uci, engines)).correct).toBe(false);
    }
  });

  it('asks to find the only defence, and names it', async () => {
    const { puzzles } = await study(finished('Kh1 Qxf1#', '6k1/pp4pp/1b3q2/8/8/2Q5/PP4PP/2B2RK1 w - - 0 30'));
    expect(puzzles).toMatchObject([{ kind: 'find', reason: { line: ['Kh1', 'Qxf1#'], better: 'Be3' } }]);
    expect(puzzles[0]?.puzzle.steps[0].answers).toEqual(['c1e3']);
  });

  it('shares one search between an error and the failure to punish it', async () => {
    const alone = await study(HUNG_QUEEN);
    const { puzzles, nodes } = await study(finished('e4 e5 Nf3 Qh4 Nc3'));
    expect(puzzles.map(({ ply, kind }) => [ply, kind])).toEqual([
      [4, 'punish'],
      [5, 'find'],
    ]);
    expect(puzzles[1]?.puzzle.steps).toEqual(puzzles[0]?.puzzle.steps);
    expect(nodes).toBeLessThan(1.5 * alone.nodes);
  });

  it('asks for any move that avoids a stalemate', async () => {
    const { puzzles } = await study(finished('Qb6', 'k7/8/8/8/8/8/8/1Q5K w - - 0 70'));
    expect(puzzles).toMatchObject([{ kind: 'find', reason: { kind: 'stalemate' } }]);
  });
});

describe('which errors', () => {
  it('finds none in a sound game, and searches nothing', async () => {
    expect(await study(finished('e4 e5 Nf3 Nc6 Bb5 a6'))).toMatchObject({ puzzles: [], nodes: 0 });
  });

  it('skips a position that was already lost', async () => {
    const game = finished('Rd2', '4r1k1/5ppp/2n5/2b5/8/8/5PPP/3R2K1 w - - 0 30');
    const analysis = accusing(game, { cp: -600 }, { mate: -1 });
    expect(await findPuzzles(game, analysis, engines)).toEqual({ puzzles: [], nodes: 0 });
  });

  it('skips a position that stayed easily won', async () => {
    const analysis = accusing(HUNG_QUEEN, { mate: -5 }, { cp: -600 });
    expect(await findPuzzles(HUNG_QUEEN, analysis, engines)).toEqual({ puzzles: [], nodes: 0 });
  });

  it('keeps a missed short mate, however easily won', async () => {
    const { puzzles } = await study(finished('Qd2', '6k1/5ppp/8/8/8/8/5PPP/R2Q2K1 w - - 0 30'));
    expect(puzzles).toMatchObject([{ kind: 'find', label: 'miss', puzzle: { mateIn: 1 } }]);
  });

  it('explains a mate puzzle by its mate, even when the error also loses material', async () => {
    const { puzzles } = await study(
      finished('a3', '1rb2r2/5pkP/3p4/q1n5/6P1/1BP2P2/P2Q4/1K1R2NR w - - 0 23'),
    );
    expect(puzzles).toMatchObject([{ reason: { kind: 'mate', moves: 2 }, puzzle: { mateIn: 2 } }]);
  });

  it('makes no puzzle that the played move would pass', async () => {
    const game = finished('cxd5', 'r3k3/pp3ppp/8/3n4/2P1P3/8/P4PPP/R3K3 w - - 0 30');
    const { puzzles, nodes } = await findPuzzles(game, accusing(game, { cp: 500 }, { cp: 0 }), engines);
    expect(puzzles).toEqual([]);
    expect(nodes).toBeGreaterThan(0);
  });

  it("makes no puzzle that would fail the review's own best move", async () => {
    const analysis = accusing(HUNG_QUEEN, { cp: 0 }, { cp: 800 });
    const recommending = async (uci: string) => {
      const last = { score: { cp: 800 }, lines: [{ score: { cp: 800 }, moves: [uci] }], nodes: 100_000 };
      const positions = analysis.positions.with(-1, last);
      const { puzzles } = await findPuzzles(HUNG_QUEEN, { ...analysis, positions }, engines);
      return puzzles.map(({ kind }) => kind);
    };
    expect(await recommending('f3h4')).toContain('punish');
    expect(await recommending('a2a3')).not.toContain('punish');
  });

  it('skips a win thrown away by repetition', async () => {
    const game = finished('Kg8 Rb1 Kh8 Ra1 Kg8 Rb1 Kh8 Ra1', '7k/5pp1/7p/8/8/8/5PPP/R5K1 b - - 0 40');
    const { labels, puzzles } = await study(game);
    expect(labels).toContain('blunder');
    expect(puzzles).toEqual([]);
  });

  it('skips a win thrown away by the fifty-move rule', async () => {
    const { labels, puzzles } = await study(finished('Rb1', '7k/5pp1/7p/8/8/8/5PPP/R5K1 w - - 99 90'));
    expect({ labels, puzzles }).toEqual({ labels: ['blunder'], puzzles: [] });
  });

  it('skips a draw by repetition that was passed up', async () => {
    const game = finished('Kf1', '3r2k1/5pp1/7p/8/8/7P/5PP1/6K1 w - - 0 40');
    const analysis = accusing(game, { cp: 0 }, { cp: -600 });
    expect((await findPuzzles(game, analysis, engines)).puzzles).toEqual([]);
  });

  it('never sets the last position of an unfinished game', async () => {
    const { game, puzzles } = await study({ ...HUNG_QUEEN, result: '*' });
    expect(puzzles).toEqual((await study(HUNG_QUEEN)).puzzles);
    expect(puzzlesFor(game, puzzles)).toEqual([]);
    expect(puzzlesFor(HUNG_QUEEN, puzzles)).toMatchObject([{ kind: 'punish' }]);
  });
});

describe("the review's own searches", () => {
  it('give a puzzle its answer and score, for under half the nodes', async () => {
    const { game, analysis, puzzles, nodes } = await study(FORK_MISSED);
    const [{ score, lines }] = analysis.positions;
    expect(puzzles[0].puzzle.steps[0]).toMatchObject({ score, answers: [lines[0].moves[0]] });
    const afresh = await findPuzzles(game, { ...analysis, ownScores: undefined }, engines);
    expect(afresh.puzzles[0].puzzle.steps[0].answers).toEqual(['d5c7']);
    expect(nodes).toBeLessThan(afresh.nodes / 2);
  });

  it("are not taken where the scores are a site's", async () => {
    const evaluations = [20, 20, 20, 444].map((cp) => ({ score: { cp } }));
    const analysis = await analyseGame(HUNG_QUEEN, engines, { effort: 'standard', evaluations });
    expect(analysis.positions[4].score).toEqual({ cp: 444 });
    const { puzzles } = await findPuzzles(HUNG_QUEEN, analysis, engines);
    expect(puzzles[0].puzzle.steps[0].score.cp).toBeGreaterThan(600);
  });

  it('fail the move that was played with no search, also once stored', async () => {
    const { puzzles } = await study(finished('Kh1 Qxf1#', '6k1/pp4pp/1b3q2/8/8/2Q5/PP4PP/2B2RK1 w - - 0 30'));
    const { puzzle } = gamePuzzleSchema.parse(JSON.parse(JSON.stringify(puzzles[0])));
    expect(storedVerdict(puzzle, 0, 'g1h1')).toEqual({ correct: false, refutation: ['Qxf1#'] });
  });

  it('give way to a rival that is plainly better, and then make no puzzle', async () => {
    const analysis = { ...accusing(HUNG_QUEEN, { cp: 0 }, { cp: 300 }), ownScores: true };
    const last = { score: { cp: 300 }, lines: [{ score: { cp: 300 }, moves: ['a2a3'] }], nodes: 100_000 };
    const positions = analysis.positions.with(-1, last);
    const { puzzles } = await findPuzzles(HUNG_QUEEN, { ...analysis, positions }, engines);
    expect(puzzles.map(({ kind }) => kind)).not.toContain('punish');
  });
});

describe('a whole game', () => {
  it('adds Mistakes on request, and leaves the other puzzles as they were, on any number of engines', async () => {
    const game = finished('e4 e5 Nf3 Nh6 Nxe5 Qg5 Nf3 Qh4');
    const analysis = scored([20, 20, 20, 20, 160, 160, 200, 200, 900].map((cp) => ({ cp })));
    const { puzzles, nodes } = await findPuzzles(game, analysis, engines);
    const pair = createEnginePool({ count: 2 });
    try {
      expect(await findPuzzles(game, analysis, pair)).toEqual({ puzzles, nodes });
      const more = (await findPuzzles(game, analysis, pair, { mistakes: true })).puzzles;
      expect(more.map(({ label }) => label)).toEqual(['mistake', 'blunder']);
      expect(more.filter(({ label }) => label !== 'mistake')).toEqual(puzzles);
    } finally {
      await pair.close();
    }
  });

  it('stops when it is cancelled', async () => {
    const analysis = accusing(HUNG_QUEEN, { cp: 0 }, { cp: 800 });
    const signal = AbortSignal.abort(new Error('Cancelled'));
    await expect(findPuzzles(HUNG_QUEEN, analysis, engines, { signal })).rejects.toThrow('Cancelled');
  });
});

describe('an answer is no mere reaction', () => {
  const line = (fen: string, sans: string) => ({ score: { cp: 0 }, moves: uciLine(fen, sans) });
  const traded = { fen: '4k3/1p6/2n5/1B6/8/8/7P/4K3 w - - 0 1', uci: 'b5c6' };
  const hung = { fen: '4k3/1p6/2p5/1B6/8/8/7P/4K3 w - - 0 1', uci: 'b5c6' };
  const AFTER = '4k3/1p6/2B5/8/8/8/7P/4K3 b - - 0 1';
  const ATTACKED = '4k3/8/8/7b/6P1/7P/8/4K3 b - - 0 1';

  it.each([
    ['taking back', true, AFTER, 'bxc6 h4', traded],
    ['taking a piece that took a guarded pawn', false, AFTER, 'bxc6 h4', hung],
    ['stepping out of attack', true, ATTACKED, 'Bf7 h4', undefined],
  ])('%s: %s', (_, mere, fen, sans, previous) => {
    expect(isMereReaction({ kind: 'punish', fen, expected: [] }, line(fen, sans), previous)).toBe(mere);
  });
});

it('reads a puzzle of the first release with its sentence, and gives its analysis the reason that its lines allow', async () => {
  const { game, analysis, puzzles } = await study(FORK_MISSED);
  const { reason, ...rest } = puzzles[0];
  const old = gamePuzzleSchema.parse({ ...rest, explanation: 'h3 misses Nc7+.' });
  const stored = analysisSchema.parse({
    ...analysis,
    notes: undefined,
    version: undefined,
    reasonNodes: undefined,
  });
  expect(old).toEqual({ ...rest, explanation: 'h3 misses Nc7+.' });
  expect((await withNotes(game, stored)).notes[old.ply - 1].reason).toMatchObject({
    kind: reason.kind,
    better: 'Nc7+',
  });
});
