import { type Game, sideToMove } from '@blunderdeck/chess';
import { type DatabaseSettings, openDatabase } from '@blunderdeck/db';
import * as tables from '@blunderdeck/db/schema';
import { findPuzzles, type GamePuzzle } from '@blunderdeck/engine/puzzles';
import { type Analysis, analyseGame } from '@blunderdeck/engine/search';
import { createEnginePool } from '@blunderdeck/engine/uci';
import { SIDE_NAMES } from '@blunderdeck/present';
import { sql } from 'drizzle-orm';
import { mirrored } from '../../../packages/coach/src/training/mirror.ts';
import type { Discord, Message, Server, User } from '../../stand-ins/discord/index.ts';
import { exampleGame } from './games.ts';

const PLAYERS_A_SERVER = 50;
const CARDS_A_PLAYER = 20;
const ATTEMPTS_A_CARD = 3;
const PRACTICE_DAYS = 10;
/** Each stored puzzle is a copy of a real one, and is shared by this many cards. */
const CARDS_A_PUZZLE = 10;

export interface Material {
  game: Game;
  analysis: Analysis;
  puzzles: GamePuzzle[];
}

export interface Member {
  user: User;
  server: Server;
}

/** A card that has been seen before may be shown with its colours swapped. */
export function inBothColors(puzzles: GamePuzzle[]): GamePuzzle[] {
  return [...puzzles, ...mirrored(puzzles)];
}

/** Which of them a message in Discord shows. */
export function puzzleIn({ text }: Message, puzzles: GamePuzzle[]): GamePuzzle {
  const shown = puzzles.find(
    ({ played, puzzle }) =>
      text.includes(`You played ${played.san}`) &&
      text.includes(`${SIDE_NAMES[sideToMove(puzzle.steps[0].fen)]} to move`),
  );
  if (!shown) throw new Error(`No puzzle was served:\n${text}`);
  return shown;
}

export async function realPuzzles(): Promise<Material> {
  const game = exampleGame('game');
  const engines = createEnginePool({ count: 2 });
  const analysis = await analyseGame(game, engines, { effort: 'standard' });
  const { puzzles } = await findPuzzles(game, analysis, engines, { mistakes: true });
  await engines.close();
  return { game, analysis, puzzles };
}

/** Fills Discord and the database alike. Half of each player's cards are due. */
export async function seed(
  discord: Discord,
  settings: DatabaseSettings,
  players: number,
  material: Material,
): Promise<Member[]> {
  const servers = Array.from({ length: players / PLAYERS_A_SERVER }, (_, index) =>
    discord.addServer(`Club ${index}`),
  );
  // Neighbours in the list are in different servers.
  const members = Array.from({ length: players }, (_, index) => {
    const server = servers[index % servers.length] as Server;
    return { server, user: server.addMember(`player${index}`) };
  });
  const people = JSON.stringify(
    members.map(({ user, server }) => ({ id: user.id, name: user.name, server: server.id })),
  );
  const kinds = material.puzzles.length;
  const games = Math.ceil((players * CARDS_A_PLAYER) / CARDS_A_PUZZLE / kinds);
  const count = (value: number) => sql.raw(String(value));
  const json = (value: unknown) => sql`${JSON.stringify(value)}::text::json`;

  const database = await openDatabase(settings);
  await database.transaction(async (tx) => {
    await tx.insert(tables.servers).values(servers.map(({ id }) => ({ id })));
    for (const statement of [
      // The rows are right by construction, and checking millions of foreign keys takes minutes.
      sql`set local session_replication_role = replica`,
      sql`create temporary table people on commit drop as
        select * from json_to_recordset(${people}::text::json) as given(id text, name text, server text)`,
      sql`insert into players (id, last_active_at, streak, last_practice_day)
        select id, now(), ${count(PRACTICE_DAYS)}, current_date - 1 from people`,
      sql`insert into members (server_id, player_id, name, seen_at) select server, id, name, now() - interval '1 day' from people`,
      sql`insert into practice_days (player_id, day, graded, points)
        select id, current_date - ago, 6, 7 + 3 * (abs(hashtext(id || ago)) % 2)
        from generate_series(0, ${count(PRACTICE_DAYS)}) ago, people where ago > 0 or abs(hashtext(id)) % 4 = 0`,
      sql`insert into games (identity, moves_key, game, fetched)
        select 'seed:' || n, 'seed:' || n, ${json(material.game)}, false from generate_series(1, ${count(games)}) n`,
      sql`insert into analyses (moves_key, effort, state, background, analysis, confirmed)
        select moves_key, 'standard', 'done', false, ${json(material.analysis)}, 'mistakes' from games order by id`,
      sql`insert into puzzles (analysis_id, ply, found)
        select id, (found ->> 'ply')::int, found from analyses, json_array_elements(${json(material.puzzles)}) found order by id`,
      sql`insert into cards (player_id, position_key, puzzle_id, game_id, loss, erred_on, pooled_on, stage, stability, difficulty, last_review_day, due_day)
        select id, md5(id || n), puzzle + 1, puzzle / ${count(kinds)} + 1, 20, current_date - 40, current_date - 40, 'learning', 8, 5, current_date - 10, current_date + n - 10
        from generate_series(1, ${count(CARDS_A_PLAYER)}) n, people,
          lateral (select abs(hashtext(id || n)::bigint) % ${count(games * kinds)} as puzzle) chosen`,
      sql`insert into attempts (card_id, at, day, outcome, grade)
        select id, now(), current_date - 10 * (${count(ATTEMPTS_A_CARD)} + 1 - n), 'right', 'good'
        from generate_series(1, ${count(ATTEMPTS_A_CARD)}) n, cards order by n`,
    ]) {
      await tx.execute(statement);
    }
  });
  await database.db.execute(sql`vacuum analyze`);
  await database.db.execute(sql`checkpoint`);
  await database.close();
  return members;
}
