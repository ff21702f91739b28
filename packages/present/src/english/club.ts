import { numberedLine, sideToMove } from '@blunderdeck/chess';
import type { GamePuzzle, ReviewedMove } from '@blunderdeck/engine/terms';
import { askingWords } from '../club/trying.ts';
import type { ClubPosition, WeekHonours } from '../club/views.ts';
import { explainMove, explainPuzzle } from '../explanations.ts';
import { rulesNote } from '../puzzle-rules.ts';
import type { BoardView } from '../views/board.ts';
import type { Voice } from '../voice.ts';
import { accuracyText, counted, SIDE_NAMES, sentences } from './common.ts';
import { LABEL_STYLES } from './labels.ts';
import { MOTIF_NAMES } from './topics.ts';

function tallyWords({ tried, solved }: ClubPosition, isOver: boolean): string {
  if (tried === 0) return isOver ? 'Nobody tried it.' : 'Nobody has tried it yet. Be the first!';
  return `Solved by ${solved} of ${tried} who tried${isOver ? '' : ' so far'}.`;
}

function startOf({ puzzle }: GamePuzzle, lastMove?: string): BoardView {
  const [{ fen }] = puzzle.steps;
  return { fen, orientation: sideToMove(fen), lastMove };
}

/** Holds nothing that gives away the answer or the game. */
export function clubQuestion(
  view: ClubPosition,
  { strong }: Voice,
): { task: string; tally: string; board: BoardView } {
  const { puzzle } = view.found;
  const board = startOf(view.found, view.lastMove);
  const toMove = strong(`${SIDE_NAMES[board.orientation]} to move.`);
  return {
    task: sentences(toMove, askingWords(puzzle.mateIn), rulesNote(puzzle)),
    tally: tallyWords(view, false),
    board,
  };
}

export function clubSolution(
  view: ClubPosition,
  { strong }: Voice,
): { solution: string; lesson: string; tally: string; board: BoardView } {
  const { found } = view;
  const { steps, line, motif } = found.puzzle;
  const [{ fen, answers }] = steps;
  return {
    solution: `Solution: ${strong(numberedLine(fen, line))}`,
    lesson: sentences(
      `In the game, ${explainPuzzle(found, 'neutral')}`,
      motif && `Theme: ${MOTIF_NAMES[motif]}.`,
    ),
    tally: tallyWords(view, true),
    board: {
      ...startOf(found, view.lastMove),
      arrows: answers.slice(0, 1).map((uci) => ({ uci, kind: 'better' })),
    },
  };
}

function moveWords({ fenBefore, san, label }: ReviewedMove): string {
  return numberedLine(fenBefore, [san]) + LABEL_STYLES[label].symbol;
}

export function honourWords(
  { bestGame: game, finestMove: finest, mostImproved: riser }: WeekHonours,
  { strong, name }: Voice,
): Partial<Record<keyof WeekHonours, string>> {
  const titled = (title: string, who: { name: string }, deed: string): string =>
    `${strong(title)} · ${name(who.name)}\n${deed}`;
  return {
    bestGame:
      game &&
      titled(
        'Best game',
        game,
        `${game.isDraw ? 'Drew' : 'Won'} with ${SIDE_NAMES[game.color]} in ${counted(game.moves, 'move')}, at ${accuracyText(game.accuracy)} accuracy.`,
      ),
    mostImproved:
      riser &&
      titled(
        'Most improved',
        riser,
        `Accuracy${riser.timeClass ? ` in ${riser.timeClass} games` : ''} rose from ${accuracyText(riser.from)} to ${accuracyText(riser.to)}.`,
      ),
    finestMove:
      finest &&
      titled(`Finest move, ${moveWords(finest.move)}`, finest, explainMove(finest.move, 'neutral') ?? ''),
  };
}
