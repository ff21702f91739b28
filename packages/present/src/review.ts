import { type Color, chess960Number, formatScore, numberedLine, opposite } from '@blunderdeck/chess';
import { type Habit, habitOf, isError, type Review, type ReviewedMove } from '@blunderdeck/engine/terms';
import { accuracyText } from './english/common.ts';
import { LABEL_STYLES, REVIEW_WORDS } from './english/labels.ts';
import { clockRemark, duration } from './english/story.ts';
import { HABIT_WORDS } from './english/topics.ts';
import { explainMove } from './explanations.ts';
import { framesOf } from './frames.ts';
import { attackArrows, withAttacks } from './line-boards.ts';
import type { Viewer } from './telling.ts';
import type { Arrow, BoardView } from './views/board.ts';

const MOST_ERRORS = 12;
const FEWEST_ERRORS = 3;
/** A still board can hold a move, the reply, and what that reply attacks. */
const STILL_PLIES = 2;

/** All that is said of one move of a review. */
export interface MoveNote {
  /** Such as `15... Bxc6`. */
  move: string;
  symbol: string;
  /** Such as "Blunder by White". */
  verdict: string;
  cost?: string;
  /** The mover's win chance, before and after. */
  swing: string;
  scores: string;
  /** The time that the move took, and the time left. */
  clock?: string;
  /** A sentence, if an error was rushed or made in time trouble. */
  haste?: string;
  isTurningPoint: boolean;
  /** These two give the better move away. */
  explanation?: string;
  betterLine?: string;
  /** What would have prevented an error. */
  habit?: string;
}

export function accuracyOf(review: Review, color: Color): string {
  return accuracyText(review[color].accuracy?.[review.scale]);
}

/** The opening, or in Chess960 the start position's number. */
export function openingTitle({ game, opening }: Review): string | undefined {
  if (game.variant === 'chess960') return REVIEW_WORDS.chess960(chess960Number(game.startFen));
  return opening && `${opening.name} (${opening.eco})`;
}

export interface ErrorList {
  /** None where both sides' errors are listed together. */
  title?: string;
  moves: ReviewedMove[];
  /** What to say if there are none. */
  otherwise: string;
}

/** The costliest errors: `side`'s first, and then in what room is left, the opponent's. */
export function errorLists(review: Review, count: number, side?: Color, viewer?: Viewer): ErrorList[] {
  const { errors } = review;
  if (!side || errors.length === 0)
    return [{ moves: errors.slice(0, count), otherwise: REVIEW_WORDS.noErrors }];
  const listOf = (color: Color, room: number): ErrorList => {
    const moves = errors.filter((move) => move.color === color).slice(0, room);
    const title = moves.length > 0 ? REVIEW_WORDS.worstMovesOf(color, color === viewer) : undefined;
    return { title, moves, otherwise: REVIEW_WORDS.noErrorsBy(color, color === viewer) };
  };
  const own = listOf(side, count);
  const theirs = listOf(opposite(side), count - own.moves.length);
  return theirs.moves.length > 0 ? [own, theirs] : [own];
}

/** In the order played: the errors that mattered, and the fine moves, of one side or both. Inaccuracies only fill a short list. */
export function keyMoments({ errors, moves }: Review, side?: Color): ReviewedMove[] {
  const isShown = ({ color }: ReviewedMove): boolean => color === (side ?? color);
  const mattered = errors
    .filter(isShown)
    .filter((move, rank) => move.label !== 'inaccuracy' || rank < FEWEST_ERRORS)
    .slice(0, MOST_ERRORS);
  const fine = moves.filter(isShown).filter(({ label }) => label === 'brilliant' || label === 'great');
  return [...mattered, ...fine].sort((a, b) => a.ply - b.ply);
}

/** Whether a move is the very reply that a puzzle may ask for. */
export function punishesAnError({ moves }: Review, { ply }: ReviewedMove): boolean {
  const before = moves[ply - 2]?.label;
  return before !== undefined && before !== 'inaccuracy' && isError(before);
}

function habitText(habit: Habit | undefined): string | undefined {
  return habit && REVIEW_WORDS.habit(HABIT_WORDS[habit]);
}

/** The habit that would have saved a side the most points. */
export function habitToBuild({ errors }: Review, side: Color): string | undefined {
  const cost = new Map<Habit, number>();
  for (const { color, reason, loss, label } of errors) {
    const habit = color === side && label !== 'inaccuracy' && reason && habitOf(reason);
    if (habit) cost.set(habit, (cost.get(habit) ?? 0) + loss);
  }
  return habitText([...cost].sort((a, b) => b[1] - a[1])[0]?.[0]);
}

function clockNote({ secondsSpent, clockSeconds }: ReviewedMove): string | undefined {
  if (clockSeconds === undefined) return undefined;
  const left = REVIEW_WORDS.clock(clockSeconds);
  return secondsSpent === undefined ? left : `${REVIEW_WORDS.spent(duration(secondsSpent))}, ${left}`;
}

export function noteOn(review: Review, move: ReviewedMove, viewer: Viewer = 'neutral'): MoveNote {
  const { label, color, fenBefore, betterLine, reason } = move;
  const previous = review.moves[move.ply - 2];
  const own = (whites: number): number => (color === 'white' ? whites : 100 - whites);
  const points = Math.round(move.loss);
  return {
    move: numberedLine(fenBefore, [move.san]),
    symbol: LABEL_STYLES[label].symbol,
    verdict: REVIEW_WORDS.verdict(label, color),
    cost: isError(label) && points > 0 ? REVIEW_WORDS.cost(points) : undefined,
    swing: REVIEW_WORDS.swing(color, own(previous?.winChance ?? review.startWinChance), own(move.winChance)),
    scores: [previous?.score, move.score].flatMap((score) => (score ? formatScore(score) : [])).join(' → '),
    clock: clockNote(move),
    haste: clockRemark(move),
    isTurningPoint: move.ply === review.turningPoint?.ply,
    explanation: explainMove(move, viewer),
    habit: habitText(reason && habitOf(reason)),
    betterLine: betterLine && numberedLine(fenBefore, betterLine),
  };
}

/** The start of a reason, drawn on the position before the move: the reply, and the first marks. */
function reasonMarks({ reason, praise }: ReviewedMove): { attacks: Arrow[]; marked: string[] } {
  const shown = reason ?? praise;
  const frames = shown ? framesOf(shown).slice(0, STILL_PLIES + 1) : [];
  const isPunished = reason && !reason.missed && reason.kind !== 'unexplained';
  // Where the line is the player's own, marks past its first move depend on a reply that is not drawn.
  const drawn = isPunished ? frames : frames.slice(0, STILL_PLIES);
  const point = drawn.find(({ arrows, squares }) => arrows.length + squares.length > 0);
  const reply = isPunished && (reason.at === 1 || point === frames[2]) ? frames[2]?.lastMove : undefined;
  const replies: Arrow[] = reply ? [{ uci: reply.uci, kind: 'attack' }] : [];
  return { attacks: [...replies, ...(point ? attackArrows(point) : [])], marked: point?.squares ?? [] };
}

/** The position before the move, with the move, its reason's arrows and, for an error, the better move. */
export function boardAt(review: Review, move: ReviewedMove, orientation: Color): BoardView {
  const arrows: Arrow[] = isError(move.label)
    ? [
        { uci: move.uci, kind: 'played' },
        { uci: move.best.uci, kind: 'better' },
      ]
    : [{ uci: move.uci, kind: 'better' }];
  const { attacks, marked } = reasonMarks(move);
  return {
    fen: move.fenBefore,
    orientation,
    lastMove: review.moves[move.ply - 2]?.uci,
    arrows: withAttacks(arrows, attacks),
    marked,
    winChance: move.winChance,
  };
}
