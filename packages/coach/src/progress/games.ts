import { type Game, opposite, quoted, Refusal } from '@blunderdeck/chess';
import { type Db, games, type Play, players, playLists } from '@blunderdeck/db';
import type { GameDigest, GameEntry, GameFilter, GamePage, GameTally } from '@blunderdeck/present';
import { localDay } from '@blunderdeck/trainer';
import type { Actor } from '../actor.ts';
import type { Coach } from '../coach.ts';
import { foldedWords } from '../fold.ts';
import { currentSummary } from './summaries.ts';

const GAMES_PER_PAGE = { usual: 8, most: 50 };
const PARTS = ['result', 'color', 'timeClass', 'opening'] as const;

type Group = playLists.Group;

async function entryOf(db: Db, play: Play, game: Game, timeZone: string): Promise<GameEntry> {
  const { result, ending, opening, listed } = await currentSummary(db, play);
  // A date with no time of day is the same day in every zone.
  const isDateOnly = play.playedAt.toISOString() === `${game.playedAt}T00:00:00.000Z`;
  return {
    playId: play.id,
    playedAt: play.playedAt.toISOString(),
    day: localDay(play.playedAt, isDateOnly ? 'UTC' : timeZone),
    color: play.color,
    opponent: game[opposite(play.color)],
    result,
    ending,
    timeClass: play.timeClass ?? undefined,
    opening,
    ...listed,
  };
}

async function entriesOf(
  db: Db,
  selection: playLists.Selection,
  limit: number,
  offset = 0,
): Promise<GameEntry[]> {
  const { timeZone = 'UTC' } = (await players.find(db, selection.playerId)) ?? {};
  const found = await playLists.list(db, selection, limit, offset);
  const gamesById = await games.byIds(
    db,
    found.map(({ gameId }) => gameId),
  );
  const entries: GameEntry[] = [];
  for (const play of found) {
    // It is gone if its player has just been forgotten.
    const game = gamesById.get(play.gameId);
    if (game) entries.push(await entryOf(db, play, game, timeZone));
  }
  return entries;
}

function total(groups: Group[], field: 'games' | 'scored' | 'accuracy' = 'games'): number {
  return groups.reduce((sum, group) => sum + group[field], 0);
}

function fitting(groups: Group[], filter: GameFilter): Group[] {
  return groups.filter((group) => PARTS.every((part) => !filter[part] || group[part] === filter[part]));
}

function tallyOf(groups: Group[]): GameTally {
  const games = total(groups);
  const scored = total(groups, 'scored');
  return {
    games,
    win: total(fitting(groups, { result: 'win' })),
    draw: total(fitting(groups, { result: 'draw' })),
    loss: total(fitting(groups, { result: 'loss' })),
    accuracy: scored > 0 ? total(groups, 'accuracy') / scored : undefined,
  };
}

function choicesFor<Part extends keyof GameFilter>(
  part: Part,
  groups: Group[],
  filter: GameFilter = {},
): { value: NonNullable<Group[Part]>; games: number }[] {
  return [...Map.groupBy(fitting(groups, { ...filter, [part]: undefined }), (group) => group[part])]
    .flatMap(([value, alike]) => (value ? { value, games: total(alike) } : []))
    .sort((a, b) => b.games - a.games || a.value.localeCompare(b.value));
}

function plain(name: string): string {
  return foldedWords(name).join('').replace('defence', 'defense');
}

/** The player's opening of that name, or else their commonest with those letters in its name. */
function openingNamed(typed: string, groups: Group[]): string {
  const [names, wanted] = [choicesFor('opening', groups).map(({ value }) => value), plain(typed)];
  const found =
    names.find((name) => plain(name) === wanted) ??
    names.find((name) => wanted && plain(name).includes(wanted));
  if (found) return found;
  throw new Refusal('no-such-opening', `None of your games has an opening called ${quoted(typed)}.`);
}

/** The filter's opening may be part of a name, as typed. A page past the last gives the last. */
export async function listGames(
  { db }: Coach,
  { playerId }: Actor,
  { result, color, timeClass, opening }: GameFilter = {},
  wantedPage = 0,
  wantedSize: number = GAMES_PER_PAGE.usual,
): Promise<GamePage> {
  const groups = await playLists.groups(db, { playerId });
  const filter = { result, color, timeClass, opening: opening ? openingNamed(opening, groups) : undefined };
  const tally = tallyOf(fitting(groups, filter));
  const size = Math.max(1, Math.min(wantedSize, GAMES_PER_PAGE.most));
  const pages = Math.max(1, Math.ceil(tally.games / size));
  const page = Math.max(0, Math.min(wantedPage, pages - 1));
  return {
    filter,
    tally,
    entries: await entriesOf(db, { ...filter, playerId }, size, page * size),
    choices: {
      result: choicesFor('result', groups, filter),
      color: choicesFor('color', groups, filter),
      timeClass: choicesFor('timeClass', groups, filter),
      opening: choicesFor('opening', groups, filter),
    },
    page,
    pages,
  };
}

/** None without a game. `lastPlayId` is the last added of those that it counts. */
export async function digestOf(
  db: Db,
  selection: playLists.Selection,
  shown: number,
): Promise<(GameDigest & { lastPlayId: number }) | undefined> {
  const entries = await entriesOf(db, selection, shown);
  if (entries.length === 0) return undefined;
  const groups = await playLists.groups(db, selection);
  return { entries, tally: tallyOf(groups), lastPlayId: Math.max(0, ...groups.map(({ lastId }) => lastId)) };
}
