import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Piece } from 'chessops/types';
import { element, type Point } from './svg.ts';

// Colin M. L. Burnett's pieces (GPL), which chessground ships as data URLs in a style sheet.
const STYLE_SHEET = createRequire(import.meta.url).resolve(
  '@lichess-org/chessground/assets/chessground.cburnett.css',
);
const PIECE_RULE = /piece\.(\w+\.\w+) \{[^}]*base64,([^']+)'/g;
const DRAWN_SIZE = 45;

const drawings = new Map(
  [...readFileSync(STYLE_SHEET, 'utf8').matchAll(PIECE_RULE)].map(([, name, base64 = '']) => [
    name,
    Buffer.from(base64, 'base64').toString(),
  ]),
);

/** `corner` is the top left of the piece's square. */
export function pieceSvg({ role, color }: Piece, corner: Point, size: number): string {
  const transform = `translate(${corner.x} ${corner.y}) scale(${size / DRAWN_SIZE})`;
  return element('g', { transform }, drawings.get(`${role}.${color}`));
}
