import { readFileSync, statSync } from 'node:fs';
import { availableParallelism, homedir, totalmem } from 'node:os';
import { resolve } from 'node:path';
import { parseEnv } from 'node:util';
import { decodeText, Refusal } from '@blunderdeck/chess';
import envPaths from 'env-paths';
import { z } from 'zod';

const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'] as const;
const MOST_ENGINES = 512;
const HIGHEST_PORT = 65_535;

export const ENGINE_MB = 320;
/** For the program itself at its peak, and for the system. */
const RESERVED_MB = 640;

/** By the machine's memory, or by the limit of a container or a systemd unit if that is lower. */
export function enginesThatFit(): number {
  const megabytes = Math.min(totalmem(), process.constrainedMemory() || Infinity) / 2 ** 20;
  return Math.max(1, Math.floor((megabytes - RESERVED_MB) / ENGINE_MB));
}

/** No shell expands `~` in a `.env` file. */
const path = z.string().transform((typed) => typed.replace(/^~(?=$|[/\\])/, homedir));
const headerText = z.string().regex(/^[ -~]+$/, 'must be one line of plain ASCII');
const serviceUrl = z
  .url({ protocol: /^https?$/, error: 'must be an address that starts with http:// or https://' })
  .transform((url) => url.replace(/\/+$/, ''));

/** Sign-ins travel to it, so plain HTTP will do only on the machine itself. */
const publicUrl = z
  .string()
  .refine(
    (typed) =>
      /^(https:\/\/[^/?#@\s]+|http:\/\/(localhost|127\.0\.0\.1|\[::1\])(:\d+)?)\/*$/i.test(typed) &&
      URL.canParse(typed),
    'must look like https://chess.example.org, with no path',
  )
  .transform((typed) => new URL(typed).origin);

function wholeNumber(least: number, most: number): z.ZodType<number, string> {
  const fits = (text: string): boolean => /^\d+$/.test(text) && Number(text) >= least && Number(text) <= most;
  return z.string().refine(fits, `must be a whole number from ${least} to ${most}`).transform(Number);
}

// No message quotes a value, since several are secrets.
const schema = z.object({
  DISCORD_TOKEN: headerText.transform((token) => token.replace(/^Bot\s+/i, '')).optional(),
  // Not a web address: it may name several hosts, or none.
  DATABASE_URL: z
    .string()
    .regex(
      /^postgres(ql)?:\/\/([^/]*@)?[^/?@]*(\/[^?@]*)?(\?.*)?$/i,
      'must look like postgres://user:password@host/database, with any / or % in the password escaped',
    )
    .optional(),
  DATA_DIR: path.transform((folder) => resolve(folder)).default(envPaths('blunderdeck', { suffix: '' }).data),
  STOCKFISH_PATH: path.optional(),
  SYZYGY_PATH: path.optional(),
  ENGINE_COUNT: wholeNumber(0, MOST_ENGINES).default(() =>
    Math.min(availableParallelism(), enginesThatFit()),
  ),
  LICHESS_TOKEN: headerText.optional(),
  CONTACT: headerText.optional(),
  CHESSCOM_CALLBACK: z.stringbool({ error: 'must be on or off' }).default(false),
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}`))
    .default('info'),
  HEALTH_PORT: wholeNumber(1, HIGHEST_PORT).optional(),
  PUBLIC_URL: publicUrl.optional(),
  WEB_HOST: z.string().default('127.0.0.1'),
  WEB_PORT: wholeNumber(1, HIGHEST_PORT).default(8960),
  DISCORD_CLIENT_SECRET: headerText.optional(),
  DISCORD_API_URL: serviceUrl.optional(),
  LICHESS_URL: serviceUrl.optional(),
  TABLEBASE_URL: serviceUrl.optional(),
  EXPLORER_URL: serviceUrl.optional(),
  CHESSCOM_API_URL: serviceUrl.optional(),
  CHESSCOM_WEB_URL: serviceUrl.optional(),
});

export type Settings = z.infer<typeof schema> & {
  /** Those that psql reads, such as PGSSLMODE. */
  postgresVariables: NodeJS.Dict<string>;
};

/** A folder named `.env` is a Python environment. */
function dotEnv(): NodeJS.Dict<string> {
  const isFile = statSync('.env', { throwIfNoEntry: false })?.isFile();
  return isFile ? parseEnv(decodeText(readFileSync('.env'))) : {};
}

/** Moves to the folder where the user typed, then checks its `.env` and the environment, which wins. */
export function loadSettings(): Settings {
  // `pnpm run` starts in the checkout's root. Under any other script, INIT_CWD is not about this command.
  const { INIT_CWD, npm_lifecycle_event } = process.env;
  if (INIT_CWD && npm_lifecycle_event === 'blunderdeck') process.chdir(INIT_CWD);

  const given = Object.entries({ ...dotEnv(), ...process.env });
  const parsed = schema.safeParse(
    Object.fromEntries(given.map(([name, value]) => [name, value?.trim() || undefined])),
  );
  const postgresVariables = Object.fromEntries(given.filter(([name]) => name.startsWith('PG')));
  if (parsed.success) return { ...parsed.data, postgresVariables };
  const faults = parsed.error.issues.map(({ path: [name], message }) => `${String(name)} ${message}.`);
  throw new Refusal('bad-settings', faults.join('\n'));
}
