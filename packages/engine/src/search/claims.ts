import { FIFTY_MOVES_PLIES, fenAfter, type Game, positionKey } from '@blunderdeck/chess';

function quietPlies(fen: string): number {
  return Number(fen.split(' ')[4]);
}

/** For each position of a game, whether either player could claim a draw there, by repetition or the fifty-move rule. */
export function drawClaims(game: Game): boolean[] {
  const seen = new Map<string, number>();
  return Array.from({ length: game.moves.length + 1 }, (_, plies) => {
    const fen = fenAfter(game, plies);
    const key = positionKey(fen);
    const times = (seen.get(key) ?? 0) + 1;
    seen.set(key, times);
    const mated = game.moves[plies - 1]?.san.endsWith('#');
    return plies > 0 && !mated && (times >= 3 || quietPlies(fen) >= FIFTY_MOVES_PLIES);
  });
}

/** The positions up to the one after `plies` that could still be repeated. */
export function repeatable(game: Game, plies: number): string[] {
  const length = 1 + Math.min(plies, quietPlies(fenAfter(game, plies)), FIFTY_MOVES_PLIES);
  return Array.from({ length }, (_, index) => fenAfter(game, plies + 1 - length + index));
}
