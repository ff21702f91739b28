import { parsePgn } from 'chessops/pgn';
import { gameFromMoves } from './from-moves.ts';
import type { Game, GameResult } from './game.ts';
import { Refusal } from './refusal.ts';

export type PgnEntry = { game: Game } | { error: Refusal };

export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder().decode(bytes);
}

export function looksLikePgn(text: string): boolean {
  return /\b1\.\s*[a-hN]\S+\s+\S+\s+2\./.test(text);
}

export function readPgn(text: string): PgnEntry[] {
  return parsePgn(text).map(({ headers, moves }) => {
    try {
      const sans = [...moves.mainline()].map((node) => node.san);
      const game = gameFromMoves(sans, {
        startFen: headers.get('FEN'),
        white: { name: headers.get('White') ?? '?' },
        black: { name: headers.get('Black') ?? '?' },
        result: headers.get('Result') as GameResult,
      });
      return { game };
    } catch (error) {
      if (error instanceof Refusal) return { error };
      throw error;
    }
  });
}
