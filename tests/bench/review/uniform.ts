import { spawn } from 'node:child_process';
import { createRequire } from 'node:module';
import { createInterface } from 'node:readline';
import type { Game } from '@blunderdeck/chess';
import { type Analysis, finalScore, type PositionAnalysis } from '@blunderdeck/engine/search';
import { readSearch } from '@blunderdeck/engine/uci';

/** All that a setting does for one game. */
export interface Work {
  analysis: Analysis;
  puzzleNodes: number;
}

export interface Analyser {
  analyse(game: Game): Promise<Work>;
  close(): Promise<void>;
}

export interface UniformSetting {
  build: 'single' | 'lite-single';
  /** What follows UCI's `go`. */
  limit: string;
  lines: number;
}

/** How other reviewers work: one engine searches every position alike, first to last, with its hash kept. */
export async function uniformAnalyser({ build, limit, lines }: UniformSetting): Promise<Analyser> {
  const fromEngine = createRequire(import.meta.resolve('@blunderdeck/engine/uci'));
  const child = spawn(process.execPath, [fromEngine.resolve(`stockfish/bin/stockfish-19-${build}.js`)]);
  const replies = createInterface({ input: child.stdout })[Symbol.asyncIterator]();

  async function ask(commands: string, lastWord: string): Promise<string[]> {
    child.stdin.write(`${commands}\n`);
    const output: string[] = [];
    while (!output.at(-1)?.startsWith(lastWord)) {
      const { done, value } = await replies.next();
      if (done) throw new Error(`The ${build} engine ended early.`);
      if (value.includes('CRITICAL ERROR')) throw new Error(value);
      output.push(value);
    }
    return output;
  }

  async function analysePosition(game: Game, plies: number): Promise<PositionAnalysis> {
    const moves = game.moves.slice(0, plies).map(({ uci }) => uci);
    const output = await ask(
      `position fen ${game.startFen} moves ${moves.join(' ')}\ngo ${limit}`,
      'bestmove',
    );
    const result = readSearch({ startFen: game.startFen, moves }, output);
    // As in the product, a search of one line is read to its unfinished iteration.
    const found = lines === 1 && result.unfinished ? [result.unfinished] : result.lines;
    return { score: found[0]?.score ?? { cp: 0 }, lines: found, nodes: result.nodes };
  }

  // Games hold castling as the king onto its rook, which the engine reads only with UCI_Chess960.
  await ask(
    `uci\nsetoption name UCI_Chess960 value true\nsetoption name MultiPV value ${lines}\nisready`,
    'readyok',
  );
  return {
    async analyse(game) {
      await ask('ucinewgame\nisready', 'readyok');
      const positions: PositionAnalysis[] = [];
      for (const plies of game.moves.keys()) positions.push(await analysePosition(game, plies));
      const score = finalScore(game);
      positions.push(score ? { score, lines: [], nodes: 0 } : await analysePosition(game, game.moves.length));
      const nodes = positions.reduce((sum, position) => sum + position.nodes, 0);
      return {
        analysis: { engine: build, effort: 'standard', positions, theoryPlies: 0, nodes },
        puzzleNodes: 0,
      };
    },
    async close() {
      child.stdin.end();
    },
  };
}
