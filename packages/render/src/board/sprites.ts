import type { Piece } from 'chessops/types';
import { pieceSvg } from '../drawing/pieces.ts';
import { circle, element, line, type Point, polygon, rect } from '../drawing/svg.ts';
import { text } from '../drawing/text.ts';
import type { Arrow } from './board-view.ts';
import { type Sprite, sprite } from './canvas.ts';
import { INKS, MIX_STEPS } from './palette.ts';

export const SQUARE = 64;
export const CAPTION = { width: 132, height: 44 };

const ONE_SQUARE = { width: SQUARE, height: SQUARE };
const CENTRE = { x: SQUARE / 2, y: SQUARE / 2 };
const ARROW_INKS = { played: INKS.red, better: INKS.green };
const ARROW = { tailGap: 16, shaft: 13, head: 26, tipGap: 6, dash: 15, dashGap: 7 };
/** The tick and the cross, around the origin. */
const VERDICT_PATHS = { played: 'M-5-5 5 5M5-5-5 5', better: 'M-6 0-2 5 6-5' };

export function pieceSprite(piece: Piece): Promise<Sprite> {
  return sprite(`${piece.color} ${piece.role}`, ONE_SQUARE, () => pieceSvg(piece, { x: 0, y: 0 }, SQUARE));
}

/** A rank's number sits top left, and a file's letter bottom right. */
export function coordinateSprite(name: string): Promise<Sprite> {
  return sprite(`coordinate ${name}`, ONE_SQUARE, () => {
    const place = /\d/.test(name) ? { x: 7, y: 9 } : { x: SQUARE - 7, y: SQUARE - 9 };
    return text(name, place, { size: 14, bold: true, anchor: 'middle', fill: '#3c2d21' });
  });
}

/** A burst, so that check has a shape as well as a colour. */
export function checkSprite(): Promise<Sprite> {
  return sprite('check', ONE_SQUARE, () => {
    const corners = Array.from({ length: 24 }, (_, index) => {
      const angle = (index * Math.PI) / 12;
      const radius = index % 2 === 0 ? SQUARE / 2 : SQUARE / 2 - 7;
      return { x: CENTRE.x + radius * Math.cos(angle), y: CENTRE.y + radius * Math.sin(angle) };
    });
    return polygon(corners, INKS.red);
  });
}

export function ringSprite(): Promise<Sprite> {
  return sprite('ring', ONE_SQUARE, () =>
    rect({ x: 3, y: 3, width: SQUARE - 6, height: SQUARE - 6 }, 'none', {
      rx: 12,
      stroke: INKS.blue,
      'stroke-width': 6,
    }),
  );
}

/** Covers the squares from the arrow's tail to its tip, which are `shift` pixels apart. */
export function arrowSprite(kind: Arrow['kind'], shift: Point): Promise<Sprite> {
  const size = { width: Math.abs(shift.x) + SQUARE, height: Math.abs(shift.y) + SQUARE };
  return sprite(`${kind} arrow ${shift.x} ${shift.y}`, size, () => {
    const tip = Math.hypot(shift.x, shift.y) - ARROW.tipGap;
    const neck = tip - ARROW.head;
    const shaft = [neck + 1, ARROW.tailGap].map((x) => ({ x, y: 0 }));
    const head = [
      { x: neck, y: -ARROW.head * 0.65 },
      { x: tip, y: 0 },
      { x: neck, y: ARROW.head * 0.65 },
    ];
    const dashes = kind === 'played' ? `0 ${ARROW.dashGap} ${ARROW.dash} 0` : undefined;
    const tail = `${CENTRE.x + Math.max(0, -shift.x)} ${CENTRE.y + Math.max(0, -shift.y)}`;
    const degrees = (Math.atan2(shift.y, shift.x) * 180) / Math.PI;
    return element(
      'g',
      { transform: `translate(${tail}) rotate(${degrees})`, opacity: 1 - 1 / MIX_STEPS },
      line(shaft, ARROW_INKS[kind], ARROW.shaft, { 'stroke-dasharray': dashes }) +
        polygon(head, ARROW_INKS[kind]),
    );
  });
}

/** The two kinds take different corners, since both arrows may end on one square. */
export function verdictSprite(kind: Arrow['kind']): Promise<Sprite> {
  return sprite(`${kind} verdict`, ONE_SQUARE, () =>
    element(
      'g',
      { transform: `translate(${kind === 'better' ? SQUARE - 13 : 13} 13)`, stroke: INKS.white },
      circle({ x: 0, y: 0 }, 12, ARROW_INKS[kind], { 'stroke-width': 1.5 }) +
        element('path', {
          d: VERDICT_PATHS[kind],
          fill: 'none',
          'stroke-width': 3,
          'stroke-linecap': 'round',
        }),
    ),
  );
}

export function captionSprite(caption: string): Promise<Sprite> {
  return sprite(`caption ${caption}`, CAPTION, () =>
    text(
      caption,
      { x: CAPTION.width / 2, y: CAPTION.height / 2 },
      { size: 18, bold: true, anchor: 'middle', fill: INKS.white },
    ),
  );
}
