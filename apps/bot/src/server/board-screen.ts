import {
  BOARD_NAMES,
  type BoardChoice,
  type BoardName,
  LEAST_RANKED_GAMES,
  type Leaderboard,
  type Period,
  POINTS_RULE,
  type RankedRow,
} from '@blunderdeck/coach';
import type { TimeClass } from '@blunderdeck/engine/game';
import { type Action, id } from '../layout/ids.ts';
import { button, menu, type Part, pageButtons, row, type Screen, screen, text } from '../layout/screen.ts';
import { counted, nameOf, small } from '../layout/words.ts';

const MEDALS = ['🥇', '🥈', '🥉'];
const MOST_WINNERS = 20;
const RANKED_GAMES = `at least ${LEAST_RANKED_GAMES} rated games of a verified account that is followed with /link`;

export const BOARDS: Record<BoardName, { title: string; rule: string; figure(value: number): string }> = {
  training: { title: 'Training', rule: POINTS_RULE, figure: (value) => counted(value, 'point') },
  streak: {
    title: 'Streak',
    rule: 'Days in a row with a try at a due puzzle. A day with nothing due does not break it.',
    figure: (value) => counted(value, 'day'),
  },
  accuracy: {
    title: 'Accuracy',
    rule: `The mean on the Lichess scale, over ${RANKED_GAMES}.`,
    figure: (value) => `${value.toFixed(1)}%`,
  },
  improved: {
    title: 'Most improved',
    rule: `Accuracy against your own previous four weeks, each over ${RANKED_GAMES}.`,
    figure: (value) => `${value < 0 ? '−' : '+'}${Math.abs(value).toFixed(1)}`,
  },
};

export const PERIODS: Record<Period, string> = { week: 'This week', month: 'This month', all: 'All time' };
export const TIME_CLASSES: Record<TimeClass, string> = {
  bullet: 'Bullet',
  blitz: 'Blitz',
  rapid: 'Rapid',
  classical: 'Classical',
  daily: 'Daily',
};
export const BOARD_TITLES: Record<string, string> = Object.fromEntries(
  BOARD_NAMES.map((name) => [name, BOARDS[name].title]),
);

/** `extra` comes first, so that the choice can be read from what is left. */
export function boardId(
  action: Action,
  { board, period, timeClass, page }: BoardChoice,
  ...extra: string[]
): string {
  return id(action, ...extra, board, period, timeClass, page);
}

export function readChoice([board, period, timeClass, page]: string[]): BoardChoice {
  return {
    board: board as BoardName,
    period: period as Period,
    timeClass: timeClass as TimeClass,
    page: Number(page),
  };
}

function rowLine(board: BoardName, { rank, name, value }: RankedRow): string {
  return `**${rank}.** ${nameOf(name)} · ${BOARDS[board].figure(value)} ${MEDALS[rank - 1] ?? ''}`.trimEnd();
}

function byTimeClass({ board }: BoardChoice): boolean {
  return board === 'accuracy' || board === 'improved';
}

function standings(view: Leaderboard, ...more: (string | false)[]): Part {
  const { board, period, timeClass, rows, page, pages } = view;
  const span = board === 'improved' && period === 'all' ? 'Last four weeks' : PERIODS[period];
  const title = [
    BOARDS[board].title,
    board !== 'streak' && span,
    byTimeClass(view) && TIME_CLASSES[timeClass],
  ];
  return text(
    `### ${title.filter(Boolean).join(' · ')}`,
    ...rows.map((each) => rowLine(board, each)),
    rows.length === 0 && 'Nobody is on this board yet.',
    ...more,
    small(`${pages > 1 ? `Page ${page + 1} of ${pages}. ` : ''}${BOARDS[board].rule}`),
  );
}

function picker(
  view: Leaderboard,
  field: 'board' | 'period' | 'timeClass',
  labels: Record<string, string>,
): Part {
  const options = Object.entries(labels).map(([value, label]) => ({
    label,
    value,
    default: value === view[field],
  }));
  return row(menu(boardId('board-pick', view, field), 'Choose', options));
}

function membershipButtons(choice: BoardChoice): ReturnType<typeof button>[] {
  return [button('Join', boardId('listed', choice, 'on')), button('Leave', boardId('listed', choice, 'off'))];
}

export function boardScreen(view: Leaderboard, viewerName: string): Screen {
  const { own, board } = view;
  const place = own
    ? `is number ${own.rank}, with ${BOARDS[board].figure(own.value)}`
    : 'is not on this board';
  return screen(
    standings(view, `\n**${nameOf(viewerName)}** ${place}.`),
    picker(view, 'board', BOARD_TITLES),
    board !== 'streak' && picker(view, 'period', PERIODS),
    byTimeClass(view) && picker(view, 'timeClass', TIME_CLASSES),
    row(
      ...pageButtons(view.page, view.pages, (page) => boardId('board', { ...view, page }, 'page')),
      ...membershipButtons(view),
    ),
  );
}

/** The standing board and the winners' post are each recognised by this button. */
export function openBoardId(mark: string): string {
  return id('board', mark);
}

export function standingScreen(view: Leaderboard): Screen {
  return screen(
    standings(view),
    row(button('My rank', boardId('board', view, 'standing'), 'main'), ...membershipButtons(view)),
  );
}

export function winnersScreen(week: string, winners: RankedRow[], choice: BoardChoice): Screen {
  const monday = new Date(week).toLocaleDateString('en-GB', {
    day: 'numeric',
    month: 'long',
    timeZone: 'UTC',
  });
  return screen(
    text(
      `### Winners of the week from ${monday}`,
      ...winners.slice(0, MOST_WINNERS).map((each) => rowLine('training', each)),
      winners.length > MOST_WINNERS && `…and ${winners.length - MOST_WINNERS} more.`,
    ),
    row(button("This week's board", boardId('board', choice, week))),
  );
}
