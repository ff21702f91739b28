import {
  counted,
  dayText,
  errorsText,
  filterNames,
  GAMES_WORDS,
  type GameEntry,
  type GameFilter,
  type GamePage,
  outcomeText,
  SIDE_NAMES,
  tallyText,
} from '@blunderdeck/present';
import type { APIButtonComponent, APISelectMenuOption } from 'discord.js';
import { type Arguments, id } from '../layout/ids.ts';
import {
  button,
  MOST_OPTIONS,
  menu,
  pageButtons,
  row,
  type Screen,
  say,
  screen,
  text,
} from '../layout/screen.ts';
import { DISCORD } from '../layout/voice.ts';
import { shortened, small } from '../layout/words.ts';
import { gameLine, markOf } from './game-lines.ts';

function written({ result, color, timeClass, opening }: GameFilter, page = 0): Arguments<'games'> {
  return [page, result, color, timeClass, opening];
}

/** Opens the list in a message of its own. */
export function gamesButton(label = 'My games', filter: GameFilter = {}): APIButtonComponent {
  return button(label, id('games', ...written(filter)));
}

export function entryLines(entry: GameEntry): string[] {
  return [
    gameLine(entry),
    small(`${errorsText(entry)} · ${SIDE_NAMES[entry.color]} · ${dayText(entry.day)}`),
  ];
}

export function reviewOption(entry: GameEntry): APISelectMenuOption {
  const { opponent, day, timeClass, opening, accuracy } = entry;
  const details = [accuracy !== undefined && `${accuracy.toFixed(1)}%`, dayText(day), timeClass, opening];
  return {
    label: `${markOf(entry)} ${outcomeText(entry)} vs ${shortened(opponent.name)}`,
    description: details.filter(Boolean).join(' · '),
    value: String(entry.playId),
  };
}

/** Each option is the id of the list that it leads to. One that would leave the list as it is, is left out. */
function filterOptions({ filter, choices, tally }: GamePage): APISelectMenuOption[] {
  return Object.entries(choices)
    .flatMap(([part, values]) =>
      values
        .filter(({ value, games }) => {
          const now = filter[part as keyof GameFilter];
          return now ? value !== now : games < tally.games;
        })
        .map(({ value, games }) => ({
          label: filterNames({ [part]: value }).join(),
          description: counted(games, 'game'),
          value: id('games', ...written({ ...filter, [part]: value })),
        })),
    )
    .slice(0, MOST_OPTIONS);
}

export function gamesScreen(view: GamePage): Screen {
  const { filter, tally, entries, page, pages } = view;
  const names = filterNames(filter);
  if (tally.games === 0 && names.length === 0) return say(GAMES_WORDS.none(DISCORD));
  const filters = filterOptions(view);
  return screen(
    text(
      `### ${[GAMES_WORDS.title, ...names].join(' · ')}`,
      tally.games > 0 ? tallyText(tally) : GAMES_WORDS.noMatch,
    ),
    text(...entries.flatMap(entryLines)),
    text(
      tally.games > 0 && small(`${pages > 1 ? `Page ${page + 1} of ${pages}. ` : ''}${GAMES_WORDS.scale}`),
    ),
    entries.length > 0 && row(menu(id('open-play'), 'Open a review', entries.map(reviewOption))),
    filters.length > 0 && row(menu(id('filter-games'), 'Show only…', filters)),
    row(
      ...pageButtons(page, pages, (wanted) => id('turn-games', ...written(filter, wanted))),
      // With no arguments, or it could have the id of Previous.
      names.length > 0 && button('All games', id('all-games')),
    ),
  );
}
