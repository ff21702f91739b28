import { setTimeout as sleep } from 'node:timers/promises';
import { fenAfter, legalMoves } from '@blunderdeck/chess';
import { freePort } from '../../processes/free-port.ts';
import { CLIENT_SECRET } from '../../stand-ins/discord/world.ts';
import { stretch } from './games.ts';
import { inBothColors, type Material, type Member, seed } from './seed.ts';
import { type Site, withSite } from './site.ts';
import { ms, percentile, type Row } from './table.ts';

const ENGINES = 2;
const PLAYERS = 500;
const QUEUED_GAMES = 60;
const ANSWERS = { count: 200, warmUp: 20, gapMs: 100 };
/** One player's pace, when they read each verdict. */
const TRIALS = { count: 40, gapMs: 1500 };

export type Call = (path: string, body?: unknown, method?: string) => Promise<Record<string, unknown>>;

/** A bot on the embedded database that serves the board at `origin`. */
export async function withBoard(
  work: (site: Site, origin: string) => Promise<void>,
  { engines = ENGINES, rateLimits = true } = {},
): Promise<void> {
  const port = await freePort();
  const origin = `http://127.0.0.1:${port}`;
  const settings = { PUBLIC_URL: origin, WEB_PORT: `${port}`, DISCORD_CLIENT_SECRET: CLIENT_SECRET };
  await withSite('', engines, (site) => work(site, origin), { settings, discord: { rateLimits } });
}

/** Signs in as the Activity does. Any reply but a success ends the run. */
export async function signIn(
  { discord }: Site,
  origin: string,
  { user }: Pick<Member, 'user'>,
): Promise<Call> {
  let session = '';
  const call: Call = async (path, body, method = body === undefined ? 'GET' : 'POST') => {
    const reply = await fetch(`${origin}/api${path}`, {
      method,
      headers: { 'Content-Type': 'application/json', Authorization: `Bearer ${session}` },
      body: typeof body === 'string' ? body : JSON.stringify(body),
    });
    if (!reply.ok) throw new Error(`${path}: ${await reply.text()}`);
    return Object(
      await (reply.headers.get('Content-Type')?.includes('json') ? reply.json() : reply.formData()),
    );
  };
  session = `${(await call('/sign-in/discord', { code: discord.authorize(user) })).session}`;
  return call;
}

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

async function storedAnswers(callers: Call[], { puzzles }: Material): Promise<number[]> {
  const times: number[] = [];
  for (const call of callers) {
    const { sittingId, turn, board } = await call('/sittings', {});
    const step = inBothColors(puzzles)
      .map(({ puzzle }) => puzzle.steps[0])
      .find(({ fen }) => fen === Object(board).fen);
    if (!step) throw new Error('No puzzle was served.');
    times.push(await timed(() => call(`/sittings/${sittingId}/answer`, { turn, uci: step.answers[0] })));
    await sleep(ANSWERS.gapMs);
  }
  return times.slice(ANSWERS.warmUp);
}

/** Each is in another position, so none is answered from memory. */
async function triedMoves(call: Call, itemId: unknown, { game }: Material): Promise<number[]> {
  const times: number[] = [];
  for (let ply = 4; times.length < TRIALS.count; ply++) {
    const others = legalMoves(fenAfter(game, ply)).filter(({ uci }) => uci !== game.moves[ply]?.uci);
    const tried = others[(7 * ply) % others.length] ?? game.moves[ply];
    times.push(
      await timed(() => call(`/reviews/item/${itemId}/try`, { ply, moves: [tried?.uci], scale: 'lichess' })),
    );
    await sleep(TRIALS.gapMs);
  }
  return times;
}

export function row(what: string, times: number[], limitMs: number, gamesLeft: number): Row {
  const p95 = percentile(times, 0.95);
  return {
    what,
    measured: `median ${ms(percentile(times, 0.5))}, p95 ${ms(p95)} of ${times.length}, with ${gamesLeft} games still queued`,
    target: { text: `p95 under ${limitMs} ms`, met: p95 < limitMs && gamesLeft > 0 },
  };
}

/** The web board's verdicts over HTTP, on the embedded database, while reviews keep the engines busy. */
export async function onTheBoard(material: Material, report: (row: Row) => void): Promise<void> {
  await withBoard(async (site, origin) => {
    const members = await seed(site.discord, site.database, PLAYERS, material);
    await site.bot.start();
    const callers = await Array.fromAsync(members.splice(0, 1 + ANSWERS.warmUp + ANSWERS.count), (member) =>
      signIn(site, origin, member),
    );
    const explorer = callers.pop() as Call;
    const { requestId } = await explorer(
      '/requests?key=benchmark',
      `${material.game.moves.map(({ san }) => san).join(' ')} 1-0`,
    );
    let itemId: unknown;
    for (; !itemId; await sleep(200)) ({ itemId } = await explorer(`/requests/${requestId}`));

    let copy = 0;
    /** Gives the count of its games that are not yet reviewed. */
    async function queueGames(): Promise<() => number> {
      copy++;
      const posts = members
        .splice(0, QUEUED_GAMES)
        .map(({ user, server }, index) =>
          user.say(server.general, site.lichess.addGame(stretch(index, 60, copy)).link),
        );
      await Promise.all(posts.map((post) => post.waitForReply()));
      return () => posts.filter(({ replies }) => !replies[0]?.text.includes('Accuracy')).length;
    }

    const left = await queueGames();
    report(
      row("On the web board, a stored answer's verdict", await storedAnswers(callers, material), 50, left()),
    );
    const leftLater = await queueGames();
    report(
      row(
        "On the web board, a tried move's verdict",
        await triedMoves(explorer, itemId, material),
        500,
        leftLater(),
      ),
    );
  });
}
