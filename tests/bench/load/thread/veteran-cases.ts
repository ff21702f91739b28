import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { cards, sites } from '@blunderdeck/db';
import { sql } from 'drizzle-orm';
import { within } from '../../../processes/until.ts';
import type { Message, User } from '../../../stand-ins/discord/index.ts';
import { answer, type Case, type Meter, PATIENCE_SECONDS, type Seat } from './meter.ts';
import { makeVeteran, VETERAN } from './veteran.ts';

const GAME = new URL('../../../../examples/game.pgn', import.meta.url);

interface Veteran extends Seat {
  /** That of some of their cards. */
  theme: string;
}

let made: Promise<Veteran> | undefined;

/** Made at first need. The bot is then started afresh, so the first case also meets all that is loaded late. */
function veteran(meter: Meter): Promise<Veteran> {
  made ??= (async () => {
    const { user, channel } = meter.newSeat();
    const file = { name: 'game.pgn', data: readFileSync(GAME) };
    const review = await answer(user.run(channel, '/review', { file }), 'Accuracy on the');
    await answer(user.click(review, 'I played White'), 'in your deck');
    let theme = '';
    await meter.whileDown(async (db) => {
      theme = (await cards.all(db, user.id)).find(({ card }) => card.motif)?.card.motif ?? '';
      await makeVeteran(db, user.id, VETERAN);
    });
    await meter.site.bot.start();
    return { user, channel, theme };
  })();
  return made;
}

async function press(user: User, message: Message, ...labels: (string | RegExp)[]): Promise<void> {
  for (const label of labels) await answer(user.click(message, label));
}

/** Taps the first piece and its first square, and gives up on the puzzle that is open then. */
async function tryAMove(user: User, puzzle: Message): Promise<void> {
  const has = (wanted: string): boolean => puzzle.buttons.some(({ label }) => label === wanted);
  for (let taps = 0; taps < 2 && !has('Next') && !has('See why'); taps++)
    await press(user, puzzle, puzzle.buttons[0]?.label ?? '');
  await press(user, puzzle, 'Solution');
}

export const VETERAN_CASES: Record<string, Case> = {
  async puzzle(meter) {
    const { user, channel } = await veteran(meter);
    const puzzle = await meter.measure('/puzzle', () => answer(user.run(channel, '/puzzle'), 'Puzzle 1'));
    await meter.measure('A tapped answer, and Next', async () => {
      await tryAMove(user, puzzle);
      await press(user, puzzle, 'Next');
    });
    await meter.measure('Hint, Solution, Next, Drop card', () =>
      press(user, puzzle, 'Hint', 'Solution', 'Next', 'Drop card'),
    );
    await meter.measure('A typed answer', async () => {
      await answer(await user.submit(user.click(puzzle, 'Type it'), { 'Type your move': 'Kh1' }));
    });
  },

  async stats(meter) {
    const { user, channel, theme } = await veteran(meter);
    const stats = await meter.measure('/stats', () =>
      answer(user.run(channel, '/stats'), ({ pictures }) => pictures.length > 0),
    );
    await meter.measure("A weakness's drill", () =>
      answer(
        user.click(stats, stats.buttons.find(({ label }) => label.startsWith('Drill'))?.label ?? 'Drill'),
        'Puzzle 1',
      ),
    );
    await meter.measure('A drill', () => answer(user.run(channel, '/puzzle', { theme }), 'Puzzle 1'));
  },

  async games(meter) {
    const { user, channel } = await veteran(meter);
    const list = await meter.measure('/games', () => answer(user.run(channel, '/games'), 'Page 1'));
    await meter.measure('Its next page, and a filter', async () => {
      await press(user, list, 'Next');
      await answer(user.run(channel, '/games', { side: 'White', opening: 'gambit' }), 'Page 1');
    });
    await meter.measure('A review from the list', () =>
      answer(user.choose(list, list.menus[0]?.options[0]?.label ?? ''), 'Accuracy on the'),
    );
    await meter.measureRestart(
      "/games and /stats, while a release's summaries are rebuilt",
      (db) =>
        db.execute(
          sql`with released as (
            update plays set summary_version = 1 where id in (select id from plays order by played_at desc limit 300) returning analysis_id
          ) update analyses set analysis = (analysis::jsonb - 'notes')::json where id in (select analysis_id from released)`,
        ),
      async () => {
        await answer(user.run(channel, '/games'), 'Page 1');
        await answer(user.run(channel, '/stats'), 'What to work on');
      },
    );
  },

  async cards(meter) {
    const { user, channel } = await veteran(meter);
    const shelf = await meter.measure('/cards', () => answer(user.run(channel, '/cards'), 'Page 1'));
    await meter.measure("Its next page, a card's board, and dropping it", async () => {
      await press(user, shelf, 'Next');
      await answer(user.choose(shelf, shelf.menus[0]?.options[0]?.label ?? ''));
      await answer(user.click(shelf, 'Drop card'), 'Dropped 1');
    });
  },

  async leaderboard(meter) {
    const { user, channel } = await veteran(meter);
    await meter.measure('/leaderboard: each board, Leave and Join', async () => {
      const board = await answer(user.run(channel, '/leaderboard'));
      for (const { value } of board.menus[0]?.options ?? [])
        await answer(user.run(channel, '/leaderboard', { board: value }));
      await press(user, board, 'Leave', 'Join');
    });
  },

  async daily(meter) {
    const { user, channel } = await veteran(meter);
    await meter.measure('/daily, with changes of zone and cap', async () => {
      await answer(user.run(channel, '/daily', { hour: 9, timezone: 'Pacific/Kiritimati' }), 'Kiritimati');
      await answer(user.run(channel, '/daily', { timezone: 'Pacific/Honolulu', cap: 30 }), 'Honolulu');
    });
    await meter.measure('Suggesting time zones', () =>
      user.autocomplete(channel, '/daily', { timezone: 'a' }),
    );
    await meter.measure('/daily, turning mistakes on and off', async () => {
      for (const mistakes of [true, false]) await answer(user.run(channel, '/daily', { mistakes }));
    });
    const after = user.dm.botMessages.at(-1);
    await meter.measureRestart(
      'A daily DM',
      (db) =>
        db.execute(
          sql`update players set daily_hour = 0, next_daily_at = now(), last_daily_day = null where id = ${user.id}`,
        ),
      () => user.dm.waitFor('Puzzle', { after }),
    );
  },

  async account(meter) {
    const { user, channel } = await veteran(meter);
    meter.site.lichess.addUser(user.name);
    await meter.measure('/link, /unlink and /help', async () => {
      await answer(user.run(channel, '/link', { site: 'lichess', username: user.name }));
      for (const command of ['/unlink', '/help']) await answer(user.run(channel, command));
    });
    await meter.measure('One more game, claimed and undone', async () => {
      const game = '1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0';
      const review = await answer(user.run(channel, '/review', { game }), 'Accuracy on the');
      await press(user, await answer(user.click(review, 'I played Black'), 'in your deck'), 'Undo');
    });
  },

  async export(meter) {
    const { user, channel } = await veteran(meter);
    await meter.measure('/export', () => answer(user.run(channel, '/export'), 'everything'));
  },

  async tidy(meter) {
    await veteran(meter);
    // The first tick follows the start at once, and the bot does not rest until it is over.
    await meter.measureRestart(
      'The hourly tidy',
      (db) => db.execute(sql`delete from facts where name = 'tidied'`),
      async () => {},
    );
    await meter
      .whileDown(async (db) => {
        if (!(await sites.findFact(db, 'tidied'))) throw new Error('The tidy did not run.');
      })
      .finally(() => meter.site.bot.start());
  },

  async backup(meter) {
    await veteran(meter);
    const { bot, database } = meter.site;
    const backups = (): number => bot.log.filter((line) => line.includes('backed up')).length;
    const earlier = backups();
    await meter.measureRestart(
      'The daily backup',
      async () => rmSync(join(database.dataDir, 'backups'), { recursive: true, force: true }),
      async () => {
        if (!(await within(PATIENCE_SECONDS, () => backups() > earlier)))
          throw new Error('No backup was made.');
      },
    );
  },

  async forget(meter) {
    const { user, channel } = await veteran(meter);
    await meter.measure('/forget', async () => {
      await answer(user.click(await answer(user.run(channel, '/forget')), 'Delete everything'), 'Done');
    });
  },
};
