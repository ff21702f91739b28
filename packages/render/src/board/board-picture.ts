import type { Color } from '@blunderdeck/engine/game';
import { SquareSet } from 'chessops/squareSet';
import type { Square } from 'chessops/types';
import { makeSquare, squareFile, squareRank } from 'chessops/util';
import type { Picture } from '../drawing/picture.ts';
import type { Point } from '../drawing/svg.ts';
import { boardAlt } from './board-alt.ts';
import { type BoardView, parseScene, type Scene } from './board-view.ts';
import { Canvas, type Sprite } from './canvas.ts';
import {
  arrowSprite,
  CAPTION,
  captionSprite,
  checkSprite,
  coordinateSprite,
  pieceSprite,
  ringSprite,
  SQUARE,
  verdictSprite,
} from './sprites.ts';

const SIDE = 8 * SQUARE;
const BAR = { x: CAPTION.width, y: SIDE + 13, width: SIDE - 2 * CAPTION.width, height: 18 };

type Layer = [drawing: Promise<Sprite>, corner: Point];

export async function boardPicture(view: BoardView): Promise<Picture> {
  const scene = parseScene(view);
  const { whitePercent } = scene;
  const layers = [...boardLayers(scene), ...(whitePercent === undefined ? [] : captionLayers(whitePercent))];
  const stamps = await Promise.all(layers.map(async ([drawing, corner]) => [await drawing, corner] as const));

  const canvas = new Canvas({
    width: SIDE,
    height: SIDE + (whitePercent === undefined ? 0 : CAPTION.height),
  });
  paintSquares(canvas, scene);
  if (whitePercent !== undefined) paintBar(canvas, whitePercent);
  for (const [drawing, corner] of stamps) canvas.stamp(drawing, corner);
  return { png: await canvas.toPng(), alt: boardAlt(scene) };
}

function cornerOf(square: Square, orientation: Color): Point {
  const seen = orientation === 'white' ? square : 63 - square;
  return { x: squareFile(seen) * SQUARE, y: (7 - squareRank(seen)) * SQUARE };
}

function paintSquares(canvas: Canvas, { orientation, lastMove }: Scene): void {
  for (const square of SquareSet.full()) {
    const moved = square === lastMove?.from || square === lastMove?.to;
    const [light, dark] = moved ? (['movedLight', 'movedDark'] as const) : (['light', 'dark'] as const);
    const box = { ...cornerOf(square, orientation), width: SQUARE, height: SQUARE };
    canvas.fill(box, SquareSet.lightSquares().has(square) ? light : dark);
  }
}

function paintBar(canvas: Canvas, whitePercent: number): void {
  canvas.fill({ x: 0, y: SIDE, width: SIDE, height: CAPTION.height }, 'card');
  canvas.fill({ x: BAR.x - 2, y: BAR.y - 2, width: BAR.width + 4, height: BAR.height + 4 }, 'dark');
  canvas.fill(BAR, 'black');
  canvas.fill({ ...BAR, width: Math.round((BAR.width * whitePercent) / 100) }, 'white');
}

function captionLayers(whitePercent: number): Layer[] {
  return [
    [captionSprite(`White ${whitePercent}%`), { x: 0, y: SIDE }],
    [captionSprite(`Black ${100 - whitePercent}%`), { x: SIDE - CAPTION.width, y: SIDE }],
  ];
}

/** From the bottom up. */
function* boardLayers({ board, orientation, checkedKing, highlight, arrows }: Scene): Generator<Layer> {
  const at = (square: Square): Point => cornerOf(square, orientation);
  if (checkedKing !== undefined) yield [checkSprite(), at(checkedKing)];
  if (highlight !== undefined) yield [ringSprite(), at(highlight)];
  for (const [square, piece] of board) yield [pieceSprite(piece), at(square)];
  for (const square of SquareSet.full()) {
    const corner = at(square);
    if (corner.x === 0) yield [coordinateSprite(makeSquare(square).charAt(1)), corner];
    if (corner.y === SIDE - SQUARE) yield [coordinateSprite(makeSquare(square).charAt(0)), corner];
  }
  // The longer first, so that a short arrow on the same line is not hidden.
  const placed = arrows.map(({ kind, from, to }) => {
    const [tail, tip] = [at(from), at(to)];
    return { kind, tail, tip, shift: { x: tip.x - tail.x, y: tip.y - tail.y } };
  });
  placed.sort((a, b) => Math.hypot(b.shift.x, b.shift.y) - Math.hypot(a.shift.x, a.shift.y));
  for (const { kind, tail, tip, shift } of placed) {
    yield [arrowSprite(kind, shift), { x: Math.min(tail.x, tip.x), y: Math.min(tail.y, tip.y) }];
  }
  for (const { kind, tip } of placed) yield [verdictSprite(kind), tip];
}
