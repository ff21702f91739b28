import { legalMoves, mateIn, pointsLost, type Score, sideToMove, winChance } from '@blunderdeck/chess';
import { countingNodes, type Puzzle, searchVerdict, withoutHistory } from '@blunderdeck/engine/puzzles';
import type { Engines } from '@blunderdeck/engine/uci';
import { type Figure, share } from './figure.ts';

const DEEPER = 10;
/** About what stands behind a stored answer. */
const STORED_NODES = 60_000;

interface GradedMove {
  uci: string;
  correct: boolean;
  /** 0 for a stored answer. */
  nodes: number;
}

interface CheckedMove extends GradedMove {
  loss: number;
  /** In a mate puzzle, such a move must fail however little it loses. */
  passesUpMate: boolean;
}

async function graded(puzzle: Puzzle, uci: string, engines: Engines): Promise<GradedMove> {
  const counter = countingNodes(engines);
  const { correct } = await searchVerdict(puzzle, 0, uci, counter);
  return { uci, correct, nodes: counter.nodes };
}

/** Each move is searched alone, with ten times all the nodes behind its verdict. */
async function checked(puzzle: Puzzle, moves: GradedMove[], engines: Engines): Promise<CheckedMove[]> {
  const { fen } = puzzle.steps[0];
  const solver = sideToMove(fen);
  const scored = await engines.session(async (engine) => {
    const results: (GradedMove & { score: Score })[] = [];
    for (const move of moves) {
      const nodes = DEEPER * (move.nodes || STORED_NODES);
      const [line] = (await engine.search({ ...withoutHistory(fen), nodes, searchMoves: [move.uci] })).lines;
      if (!line) throw new Error(`No line for ${move.uci} in ${fen}.`);
      results.push({ ...move, score: line.score });
    }
    return results;
  });
  const best = scored.reduce((a, b) => (winChance(b.score, solver) > winChance(a.score, solver) ? b : a));
  return scored.map((move) => ({
    ...move,
    loss: pointsLost(best.score, move.score, solver),
    passesUpMate: (mateIn(move.score, solver) ?? Infinity) > (puzzle.mateIn ?? Infinity),
  }));
}

function isGood({ loss, passesUpMate }: CheckedMove): boolean {
  return loss <= 2 && !passesUpMate;
}

function isBad({ loss }: CheckedMove): boolean {
  return loss >= 10;
}

/** Grades every legal first move of the puzzles, and checks each verdict. */
export async function everyMoveFigures(puzzles: Puzzle[], engines: Engines): Promise<Figure[]> {
  // All grading comes first: it would cut short any check that was running.
  const verdicts = await Promise.all(
    puzzles.map((puzzle) =>
      Promise.all(legalMoves(puzzle.steps[0].fen).map(({ uci }) => graded(puzzle, uci, engines))),
    ),
  );
  const costs = verdicts.flatMap((moves) => moves.map(({ nodes }) => nodes)).sort((a, b) => a - b);
  const costAt = (quantile: number): number => costs[Math.ceil(quantile * costs.length) - 1] ?? 0;
  console.error(`Graded ${costs.length} moves with ${costs.reduce((a, b) => a + b, 0)} nodes`);

  const results = await Promise.all(
    puzzles.map(async (puzzle, index) => {
      const moves = await checked(puzzle, verdicts[index] ?? [], engines);
      console.error(`Checked puzzle ${index + 1} of ${puzzles.length}`);
      for (const { uci, correct, loss } of moves.filter((move) =>
        move.correct ? isBad(move) : isGood(move),
      )) {
        console.log(
          `${puzzle.steps[0].fen}: ${uci} loses ${loss.toFixed(1)} and ${correct ? 'passed' : 'failed'}`,
        );
      }
      return moves;
    }),
  );
  const moves = results.flat();
  return [
    { name: 'Puzzles', count: puzzles.length },
    { name: 'Moves', count: moves.length },
    {
      name: 'Moves within 2 points that fail',
      ...share(moves.filter(isGood), (move) => !move.correct),
      under: 1,
    },
    {
      name: 'Moves that lose 10 points and pass',
      ...share(moves.filter(isBad), (move) => move.correct),
      under: 1,
    },
    {
      name: 'Slower wins in mate puzzles, within 2 points, that fail',
      ...share(
        moves.filter(({ loss, passesUpMate }) => loss <= 2 && passesUpMate),
        (move) => !move.correct,
      ),
    },
    { name: 'Nodes for a verdict, median', count: costAt(0.5) },
    { name: 'Nodes for a verdict, 95th percentile', count: costAt(0.95) },
    { name: 'Nodes for a verdict, most', count: costAt(1) },
  ];
}
