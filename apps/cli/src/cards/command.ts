import { type Coach, closeCoach, hasDatabase, listCards, shelveCards, viewCard } from '@blunderdeck/coach';
import type { Motif } from '@blunderdeck/engine/terms';
import {
  type CardEntry,
  type CardPage,
  cardBoard,
  cardTitle,
  emptyDeckWords,
  MOTIF_NAMES,
  noCardsWords,
  SHELF_NAMES,
  SHELVES,
  type Shelf,
  shelfTitle,
  shelvedWords,
  standingWords,
} from '@blunderdeck/present';
import { LOCAL_PLAYER, openLocalCoach } from '../local-player.ts';
import type { Settings } from '../settings.ts';
import { print } from '../terminal/output.ts';
import { styled, wrapped } from '../terminal/text.ts';
import { TERMINAL } from '../terminal/voice.ts';
import { markedBoard } from '../train/board.ts';

interface Options {
  status: Shelf;
  motif?: Motif;
  page?: number;
  show?: number[];
  drop?: number[];
  restore?: number[];
}

function entryLine(entry: CardEntry): string {
  return `${String(entry.id).padStart(5)}  ${cardTitle(entry, TERMINAL)} · ${standingWords(entry)}`;
}

function listing(cards: CardPage): string {
  const { shelf, entries, page, pages, counts, themes } = cards;
  const others = SHELVES.filter((each) => each !== shelf && counts[each] > 0);
  const notes = [
    emptyDeckWords(cards, TERMINAL),
    pages > 1 && `Page ${page + 1} of ${pages}. --page gives the others.`,
    ...others.map((each) => `--status ${each}: ${SHELF_NAMES[each].toLowerCase()} (${counts[each]})`),
    ...themes.map(({ motif, count }) => `--motif ${motif}: ${MOTIF_NAMES[motif]} (${count})`),
    entries.length > 0 && "--show, --drop and --restore take cards' numbers.",
  ].flatMap((note) => (note ? styled('dim', wrapped(note)) : []));
  return [styled('bold', shelfTitle(cards)), ...entries.map(entryLine), '', ...notes].join('\n');
}

async function printCards(coach: Coach, ids: number[]): Promise<void> {
  for (const id of ids) {
    const entry = await viewCard(coach, LOCAL_PLAYER, id);
    print(`${entryLine(entry)}\n\n${markedBoard(cardBoard(entry))}\n`);
  }
}

async function serve(coach: Coach, { status, motif, page = 1, show, drop, restore }: Options): Promise<void> {
  const named = show ?? drop ?? restore;
  if (!named) return print(listing(await listCards(coach, LOCAL_PLAYER, status, page - 1, motif)));
  // A wrong number is refused here, before anything is changed.
  await printCards(coach, named);
  if (!show) print(shelvedWords(await shelveCards(coach, LOCAL_PLAYER, named, !drop), !drop));
}

export async function run(settings: Settings, options: Options): Promise<void> {
  if (!hasDatabase({ url: settings.DATABASE_URL, dataDir: settings.DATA_DIR }))
    return print(noCardsWords(TERMINAL));
  const coach = await openLocalCoach(settings, 'cards');
  await serve(coach, options).finally(() => closeCoach(coach));
}
