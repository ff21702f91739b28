import type { Db } from '@blunderdeck/db';
import { sql } from 'drizzle-orm';

export interface History {
  games: number;
  cards: number;
  attempts: number;
}

/** Ten times a keen player's. */
export const VETERAN: History = { games: 3000, cards: 5000, attempts: 50_000 };

/** Far above the ids of real rows, so that the copies can name each other. */
const FIRST_ID = 1_000_000;

/**
 * Gives a player, who has claimed one reviewed game with a card, a long history of copies of it.
 * Of the cards, two fifths are due, one fifth new and the rest due later. Once to a database.
 */
export async function makeVeteran(
  db: Db,
  playerId: string,
  { games, cards, attempts }: History,
): Promise<void> {
  const own = `player_id = '${playerId}'`;
  const play = `(select * from plays where ${own} order by id limit 1)`;
  const deck = `(select *, row_number() over (order by id) - 1 as place, count(*) over () as kinds from cards where ${own})`;
  const id = `${FIRST_ID} + n`;
  const gameOfCard = `${FIRST_ID} + 1 + n % ${games}`;
  const daysAgo = `n * 700 / ${games}`;
  const ifStudied = (value: string): string => `case when n % 5 > 0 then ${value} end`;
  const copy = (table: string, count: number, from: string, changes: Record<string, string>): string => {
    const changed = Object.entries({ id, ...changes }).map(([column, value]) => `'${column}', ${value}`);
    return `insert into ${table} overriding system value
      select copied.* from generate_series(1, ${count}) n, lateral (${from}) original,
        json_populate_record(original.whole, json_build_object(${changed.join(', ')})) copied`;
  };
  const first = (table: string, where: string): string =>
    `select each as whole from ${table} each where ${where} order by id limit 1`;
  const nthCard = (column: string): string => `(select ${column} from ${deck} deck where place = n % kinds)`;
  const itsGame = `(select game_id from ${play} play)`;

  for (const statement of [
    copy('games', games, first('games', `id = ${itsGame}`), {
      identity: `'copy:' || n`,
      game: `jsonb_set((original.whole).game::jsonb, '{black,name}', to_jsonb('Rival ' || n))`,
      moves_key: `'copy:' || n`,
    }),
    copy('analyses', games, first('analyses', `id = (select analysis_id from ${play} play)`), {
      moves_key: `'copy:' || n`,
    }),
    copy('puzzles', cards, first('puzzles', `id = ${nthCard('puzzle_id')}`), {
      analysis_id: gameOfCard,
      ply: `1 + n / ${games}`,
    }),
    copy('requests', games, first('requests', own), {
      key: `'copy:' || n`,
      created_at: `now() - make_interval(days => 2 + ${daysAgo})`,
    }),
    copy('items', games, first('items', `game_id = ${itsGame}`), {
      request_id: id,
      game_id: id,
      analysis_id: id,
    }),
    copy('plays', games, first('plays', own), {
      game_id: id,
      analysis_id: id,
      played_at: `now() - make_interval(days => ${daysAgo})`,
    }),
    copy('cards', cards, first('cards', `id = ${nthCard('id')}`), {
      position_key: 'md5(n::text)',
      puzzle_id: id,
      game_id: gameOfCard,
      erred_on: 'current_date - n % 20',
      pooled_on: 'current_date - n % 20',
      stage: ifStudied("'learning'"),
      stability: ifStudied('20'),
      difficulty: ifStudied('5'),
      last_review_day: ifStudied('current_date - 30'),
      due_day: ifStudied('current_date + (case when n % 5 < 3 then -1 else 1 end) * (1 + n % 29)'),
    }),
    `insert into attempts (card_id, at, day, outcome, grade, move)
      select ${FIRST_ID} + 5 * (n / 4 % ${cards / 5}) + n % 4 + 1, now() - make_interval(days => ago), current_date - ago, 'right', 'good', 'e2e4'
      from generate_series(0, ${attempts - 1}) n, lateral (select 700 - n * 670 / ${attempts} as ago) past`,
    `insert into practice_days (player_id, day, graded, recalled, points)
      select '${playerId}', current_date - ago, 70, 60, 10 from generate_series(1, 700) ago on conflict do nothing`,
    // A weakness finds its cards by the ply of the error.
    `update puzzles set ply = (found->>'ply')::int where ply = 1`,
    'vacuum analyze',
    'checkpoint',
  ]) {
    await db.execute(sql.raw(statement));
  }
}
