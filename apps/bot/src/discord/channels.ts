import { hash } from 'node:crypto';
import { type APIMessage, type Client, PermissionFlagsBits, RESTJSONErrorCodes, Routes } from 'discord.js';
import type { Screen } from '../layout/screen.ts';
import { hasCode, isShutOut, toRequest } from './transport.ts';

const NONCE_LENGTH = 25;

export interface Posting {
  /** Names the message, so that Discord drops a repeat of it. */
  key: string;
  replyTo?: string;
  /** Discord forgets a key within minutes, so after a doubtful try the message is looked for by a button's id. */
  lookFor?: string;
}

async function findOwn(
  client: Client<true>,
  channelId: string,
  buttonId: string,
): Promise<APIMessage | undefined> {
  try {
    const query = new URLSearchParams({ limit: '100' });
    const recent = (await client.rest.get(Routes.channelMessages(channelId), { query })) as APIMessage[];
    const marker = new RegExp(`"custom_id":"${RegExp.escape(buttonId)}[":]`);
    return recent.find(
      ({ author, components }) => author.id === client.user.id && marker.test(JSON.stringify(components)),
    );
  } catch (error) {
    if (isShutOut(error)) return undefined;
    throw error;
  }
}

/** False if the message is gone. */
export async function editMessage(
  client: Client<true>,
  channelId: string,
  messageId: string,
  screen: Screen,
): Promise<boolean> {
  try {
    await client.rest.patch(Routes.channelMessage(channelId, messageId), toRequest(screen));
    return true;
  } catch (error) {
    if (hasCode(error, RESTJSONErrorCodes.UnknownMessage)) return false;
    throw error;
  }
}

export async function deleteMessage(
  client: Client<true>,
  channelId: string,
  messageId: string,
): Promise<void> {
  await client.rest.delete(Routes.channelMessage(channelId, messageId)).catch((error) => {
    if (!hasCode(error, RESTJSONErrorCodes.UnknownMessage) && !isShutOut(error)) throw error;
  });
}

/** Posts a message once, however often it is tried. Gives its id. */
export async function postOnce(
  client: Client<true>,
  channelId: string,
  screen: Screen,
  posting: Posting,
): Promise<string> {
  const earlier = posting.lookFor && (await findOwn(client, channelId, posting.lookFor));
  if (earlier && (await editMessage(client, channelId, earlier.id, screen))) return earlier.id;
  const { body, files } = toRequest(screen);
  const canReply =
    posting.replyTo && missingPermissions(client, channelId, ['ReadMessageHistory']).length === 0;
  const once = {
    nonce: hash('sha256', posting.key, 'base64url').slice(0, NONCE_LENGTH),
    enforce_nonce: true,
    message_reference: canReply ? { message_id: posting.replyTo, fail_if_not_exists: false } : undefined,
  };
  const { id } = (await client.rest.post(Routes.channelMessages(channelId), {
    body: { ...body, ...once },
    files,
  })) as APIMessage;
  // Discord may have answered with the earlier message, which shows older news.
  if (posting.lookFor && missingPermissions(client, channelId, ['ReadMessageHistory']).length > 0) {
    await editMessage(client, channelId, id, screen);
  }
  return id;
}

const PERMISSION_NAMES = {
  ViewChannel: 'View Channel',
  SendMessages: 'Send Messages',
  SendMessagesInThreads: 'Send Messages in Threads',
  CreatePublicThreads: 'Create Public Threads',
  EmbedLinks: 'Embed Links',
  AttachFiles: 'Attach Files',
  ReadMessageHistory: 'Read Message History',
} as const;

export type Permission = keyof typeof PERMISSION_NAMES;

export const WANTED_PERMISSIONS: bigint = (Object.keys(PERMISSION_NAMES) as Permission[]).reduce(
  (bits, name) => bits | PermissionFlagsBits[name],
  0n,
);

/** By the names that Discord's settings use. None where the bot knows no permissions, as in a DM. */
export function missingPermissions(client: Client<true>, channelId: string, wanted: Permission[]): string[] {
  const channel = client.channels.cache.get(channelId);
  if (!channel || channel.isDMBased()) return [];
  const granted = channel.permissionsFor(client.user);
  return wanted
    .map((name) => (name === 'SendMessages' && channel.isThread() ? 'SendMessagesInThreads' : name))
    .filter((name) => granted && !granted.has(name))
    .map((name) => PERMISSION_NAMES[name]);
}

export const TO_POST: Permission[] = ['ViewChannel', 'SendMessages'];
export const THREAD_PERMISSIONS: Permission[] = ['CreatePublicThreads', 'SendMessagesInThreads'];

export function lacking(names: string[], channelId: string): string {
  if (names.length === 0) return '';
  const list = new Intl.ListFormat('en').format(names.map((name) => `**${name}**`));
  return `I lack the ${list} ${names.length > 1 ? 'permissions' : 'permission'} in <#${channelId}>.`;
}
