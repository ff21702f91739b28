import { fenAfter, type Game, playLine, positionKey } from '../game/index.ts';
import type { Analysis } from '../search/analysis.ts';

/** No line that a review shows or describes is longer than this. */
const REACH_PLIES = 12;

/** An unfinished game may still be in play, so every line is cut where it reaches the final position. */
export function withoutAdvice(game: Game, analysis: Analysis): Analysis {
  const last = positionKey(fenAfter(game, game.moves.length));
  const firstVisit = analysis.positions.findIndex((_, plies) => positionKey(fenAfter(game, plies)) === last);
  const positions = analysis.positions.map((position, plies) => {
    if (plies < firstVisit - REACH_PLIES) return position;
    const fen = fenAfter(game, plies);
    if (positionKey(fen) === last) return { ...position, lines: [] };
    const lines = position.lines.map(({ score, moves }) => {
      const arrival = playLine(fen, moves.slice(0, REACH_PLIES)).findIndex(
        (move) => positionKey(move.fen) === last,
      );
      return { score, moves: arrival === -1 ? moves : moves.slice(0, arrival + 1) };
    });
    return { ...position, lines };
  });
  return { ...analysis, positions };
}
