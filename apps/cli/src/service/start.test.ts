import { once } from 'node:events';
import { readdirSync, statSync } from 'node:fs';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { join } from 'node:path';
import { scratchDatabase } from '@blunderdeck/db/testing';
import { expect, onTestFinished, test } from 'vitest';
import { type Machine, startMachine } from '../testing/program.ts';

const MOVES = '1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7#';

async function machineWith(options = {}) {
  const machine = await startMachine(options);
  onTestFinished(() => machine.close());
  return machine;
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

function askForReview({ discord, lichess }: Machine) {
  const club = discord.addServer('Club');
  const { link } = lichess.addGame({ moves: MOVES });
  return club.addMember('alice').say(club.general, `${discord.bot.mention} ${link}`);
}

/** A way to PostgreSQL that can fall silent, as a pulled cable does. */
async function cableTo(url: string) {
  const target = new URL(url);
  const { hostname, port } = target;
  const sockets: Socket[] = [];
  const server = createServer((near) => {
    const far = connect(Number(port || 5432), hostname);
    sockets.push(...[near, far].map((socket) => socket.on('error', () => {})));
    near.pipe(far).pipe(near);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => sockets.forEach((socket) => void socket.destroy()));
  target.host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  const pull = () => {
    server.close();
    for (const socket of sockets) socket.unpipe();
  };
  return { url: target.href, pull };
}

test.each([
  ['start', {}, /not set[\s\S]*Reset Token[\s\S]*\.env/],
  ['start', { DISCORD_TOKEN: 'wrong' }, /does not accept[\s\S]*Reset Token/],
  ['start', { ENGINE_COUNT: '0' }, /needs DATABASE_URL/],
  ['worker', {}, /needs DATABASE_URL/],
])('%s with %j says what it lacks, and opens nothing', async (command, env, advice) => {
  const machine = await machineWith();
  const ending = await machine.run([command], { env: { ...env, STOCKFISH_PATH: './no-engine' } });
  expect(ending).toEqual({ code: 1, stdout: '', stderr: expect.stringMatching(advice) });
  expect(readdirSync(machine.folder)).toEqual([]);
});

test('the bot runs on the embedded database, reports on itself, lends it to backup and doctor, and stops', async () => {
  const [machine, database] = await Promise.all([
    machineWith({ messageContent: false }),
    scratchDatabase(''),
  ]);
  onTestFinished(database.remove);
  const port = await freePort();
  const env = { DISCORD_TOKEN: machine.discord.token, DATA_DIR: database.dataDir, HEALTH_PORT: `${port}` };
  const bot = machine.start(['start'], env);
  await bot.prints(`client_id=${machine.discord.bot.id}`);
  await askForReview(machine).waitForReply('Accuracy');

  const health = await fetch(`http://127.0.0.1:${port}/health`);
  expect([health.status, await health.json()]).toMatchObject([200, { database: true, discord: true }]);
  const metrics = await (await fetch(`http://127.0.0.1:${port}/metrics`)).text();
  expect(metrics).toContain('blunderdeck_review_seconds_count 1\n');
  expect(metrics).toContain('blunderdeck_queue_depth{queue="reviews"} 0\n');
  expect(metrics).toContain('blunderdeck_daily_dms_failed_total 0\n');
  expect((await fetch(`http://127.0.0.1:${port}/backup`)).status).toBe(404);

  const [backup, doctor] = await Promise.all([
    machine.run(['backup', 'copies/'], { env }),
    machine.run(['doctor'], { env: { ...env, STOCKFISH_PATH: './no-engine' } }),
  ]);
  expect(backup).toMatchObject({ code: 0, stderr: expect.stringContaining('Saved 1 player, 1 game') });
  expect(doctor.code).toBe(1);
  expect(doctor.stdout).toMatch(
    /✓ Token[\s\S]*! Intents[\s\S]*held by the running bot[\s\S]*daily-\d{4}[\s\S]*✗ Engine +STOCKFISH_PATH/,
  );
  const file = backup.stdout.trim();
  for (const secret of [file, join(database.dataDir, 'bot.address')])
    expect(statSync(secret).mode & 0o77).toBe(0);

  const { code, stderr } = await bot.stop();
  expect(code).toBe(0);
  expect(stderr).toContain('Message Content intent is off');
  expect(stderr).toContain('"msg":"stopping"');
  expect(stderr).not.toContain(machine.discord.token);
  expect(machine.discord.violations).toEqual([]);

  const restored = await machine.run(['restore', file, '--replace'], { env });
  expect(restored).toEqual({
    code: 0,
    stdout: expect.stringContaining('Restored 1 player, 1 game'),
    stderr: expect.stringContaining('before-restore'),
  });
});

test.runIf(process.env.TEST_DATABASE_URL)(
  'a worker serves a bot that has no engines, and stops even when its database has gone',
  async () => {
    const database = await scratchDatabase();
    onTestFinished(database.remove);
    const machine = await machineWith();
    const cable = await cableTo(database.url ?? '');
    const port = await freePort();
    const bot = machine.start(['start'], {
      DISCORD_TOKEN: machine.discord.token,
      DATABASE_URL: database.url,
      ENGINE_COUNT: '0',
    });
    const worker = machine.start(['worker'], { DATABASE_URL: cable.url, HEALTH_PORT: `${port}` });
    await Promise.all([bot.prints('Invite'), worker.prints('is taking jobs')]);
    await askForReview(machine).waitForReply('Accuracy');

    cable.pull();
    expect((await fetch(`http://127.0.0.1:${port}/health`)).status).toBe(503);
    const [botEnding, workerEnding] = await Promise.all([bot.stop(), worker.stop()]);
    expect(botEnding.code).toBe(0);
    expect(workerEnding.stderr).toContain('"msg":"stopping"');
    expect(workerEnding.code).not.toBeNull();
  },
);
