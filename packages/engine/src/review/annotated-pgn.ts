import {
  ChildNode,
  defaultGame,
  extend,
  makeComment,
  makePgn,
  type Node,
  type PgnNodeData,
} from 'chessops/pgn';
import { COLORS, type Game, START_FEN } from '../game/index.ts';
import { LABEL_STYLES } from './label-styles.ts';
import type { Label, Review, ReviewedMove } from './review.ts';
import { SCALES } from './scales.ts';

/** The standard marks. PGN has none for a Miss, which gets a question mark. */
const GLYPHS: Partial<Record<Label, number>> = {
  great: 1,
  mistake: 2,
  miss: 2,
  brilliant: 3,
  blunder: 4,
  inaccuracy: 6,
  forced: 7,
};

function tagsOf({ game, opening }: Review): Map<string, string> {
  const custom = game.startFen !== START_FEN;
  const tags = {
    Event: game.event ?? '?',
    Site: game.url ?? '?',
    Date: game.playedAt?.slice(0, 10).replaceAll('-', '.') ?? '????.??.??',
    Round: '?',
    White: game.white.name,
    Black: game.black.name,
    Result: game.result,
    WhiteElo: game.white.rating,
    BlackElo: game.black.rating,
    TimeControl: timeControlTag(game),
    ECO: opening?.eco,
    Opening: opening?.name,
    SetUp: custom ? '1' : undefined,
    FEN: custom ? game.startFen : undefined,
    Annotator: 'Blunderdeck',
  };
  // A line break would end the tag, and what follows it would be read as moves.
  return new Map(
    Object.entries(tags).flatMap(([name, value]) =>
      value === undefined ? [] : [[name, String(value).replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' ')]],
    ),
  );
}

function timeControlTag({ timeControl }: Game): string | undefined {
  return timeControl && `${timeControl.initialSeconds}+${timeControl.incrementSeconds}`;
}

function summaryOf(review: Review): string[] {
  const [white, black] = COLORS.map((color) => review[color].accuracy?.[review.scale].toFixed(1));
  const scale = `${SCALES[review.scale].title} scale`;
  return [white && black ? `Accuracy on the ${scale}: White ${white}, Black ${black}.` : `${scale}.`];
}

function annotated({ san, label, score, explanation, clockSeconds }: ReviewedMove): PgnNodeData {
  const comment = makeComment({
    text: explanation && `${LABEL_STYLES[label].name}. ${explanation}`,
    evaluation: 'winner' in score ? undefined : 'cp' in score ? { pawns: score.cp / 100 } : score,
    clock: clockSeconds,
  });
  const glyph = GLYPHS[label];
  return { san, nags: glyph ? [glyph] : [], comments: comment ? [comment] : [] };
}

/** The game with marks, scores, clocks, comments and better lines, ready for a Lichess study. */
export function annotatedPgn(review: Review): string {
  const pgn = defaultGame<PgnNodeData>(() => tagsOf(review));
  pgn.comments = summaryOf(review);
  let node: Node<PgnNodeData> = pgn.moves;
  for (const move of review.moves) {
    const next = new ChildNode(annotated(move));
    node.children.push(next);
    extend(
      node,
      (move.betterLine ?? []).map((san) => ({ san })),
    );
    node = next;
  }
  return makePgn(pgn);
}
