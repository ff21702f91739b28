import { randomUUID } from 'node:crypto';
import { cpSync, existsSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import postgres from 'postgres';
import { currentFormat } from './connection/migrations.ts';
import { type DatabaseSettings, openDatabase } from './database.ts';

export { failDisk } from './connection/failing-disk.ts';

export interface Scratch extends DatabaseSettings {
  remove(): Promise<void>;
}

/** Creating a PGlite cluster takes seconds, and copying one does not. */
async function embeddedTemplate(): Promise<string> {
  const template = join(tmpdir(), `blunderdeck-template-${currentFormat()}`);
  if (existsSync(template)) return template;
  const dataDir = mkdtempSync(`${template}-`);
  await (await openDatabase({ dataDir, purpose: 'a test' })).close();
  if (existsSync(template)) rmSync(dataDir, { recursive: true });
  else renameSync(dataDir, template);
  return template;
}

/** An empty database for a test: on the PostgreSQL server at `serverUrl` if there is one, else embedded. */
export async function scratchDatabase(
  serverUrl: string = process.env.TEST_DATABASE_URL ?? '',
): Promise<Scratch> {
  const dataDir = mkdtempSync(join(process.env.SCRATCH_DIR ?? tmpdir(), 'blunderdeck-'));
  const removeFolder = async (): Promise<void> => rmSync(dataDir, { recursive: true, force: true });
  if (!serverUrl) {
    cpSync(await embeddedTemplate(), dataDir, { recursive: true });
    return { dataDir, purpose: 'a test', remove: removeFolder };
  }
  const name = `blunderdeck_${randomUUID().replaceAll('-', '')}`;
  const onServer = async (statement: string): Promise<void> => {
    const admin = postgres(serverUrl);
    await admin.unsafe(statement).finally(() => admin.end());
  };
  await onServer(`create database ${name}`);
  const url = new URL(serverUrl);
  url.pathname = name;
  const remove = (): Promise<void> => onServer(`drop database ${name} with (force)`).then(removeFolder);
  return { url: url.href, dataDir, purpose: 'a test', remove };
}
