import { type Address, holdReview, type RequestView, recordPost, viewRequest } from '@blunderdeck/coach';
import { DiscordAPIError, RESTJSONErrorCodes, Routes } from 'discord.js';
import {
  deleteMessage,
  editMessage,
  lacking,
  missingPermissions,
  postOnce,
  THREAD_PERMISSIONS,
  TO_POST,
} from '../discord/channels.ts';
import { hasCode, isShutOut } from '../discord/transport.ts';
import type { Runtime } from '../feature.ts';
import { type Screen, withText } from '../layout/screen.ts';
import { small } from '../layout/words.ts';
import { deleteId, requestScreen } from './request-screen.ts';

/** Discord's 15 minutes, less a margin. */
const TOKEN_LIFE_MS = 14.5 * 60_000;

type Shown = Exclude<RequestView, { kind: 'silence' }>;
type Post = NonNullable<Address['post']>;

async function showInReply({ coach, waiting }: Runtime, view: Shown): Promise<Post | undefined> {
  for (const [key, { since }] of waiting) if (+coach.now() - +since > TOKEN_LIFE_MS) waiting.delete(key);
  const { key } = view.request;
  const reply = waiting.get(key)?.reply;
  if (!reply) return undefined;
  try {
    const message = await reply.show(await requestScreen(view));
    if (view.kind !== 'working') waiting.delete(key);
    return { channelId: message.channel_id, messageId: message.id };
  } catch (error) {
    if (!(error instanceof DiscordAPIError)) throw error;
    // The token or its message is gone, so the channel is tried instead.
    waiting.delete(key);
    return undefined;
  }
}

/** Where the bot may not attach files the review still comes, as text, naming what is missing. */
async function screenFor(
  { client }: Runtime,
  view: Shown,
  address: Address,
  channelId: string,
): Promise<Screen> {
  const noFiles = view.kind === 'review' ? missingPermissions(client, channelId, ['AttachFiles']) : [];
  const noThread = address.inThread ? missingPermissions(client, address.channelId, THREAD_PERMISSIONS) : [];
  const shown = await requestScreen(view, noFiles.length === 0);
  return withText(shown, small(lacking([...noFiles, ...noThread], address.channelId)));
}

/** A thread started from a message takes that message's id, so starting it twice is harmless. */
async function threadFor(
  { client }: Runtime,
  { channelId, replyTo, inThread }: Address,
): Promise<string | undefined> {
  if (!inThread || !replyTo || missingPermissions(client, channelId, THREAD_PERMISSIONS).length > 0)
    return undefined;
  try {
    await client.rest.post(Routes.threads(channelId, replyTo), { body: { name: 'Game review' } });
    return replyTo;
  } catch (error) {
    if (hasCode(error, RESTJSONErrorCodes.ThreadAlreadyCreatedForMessage)) return replyTo;
    if (error instanceof DiscordAPIError) return undefined;
    throw error;
  }
}

async function showInChannel(
  runtime: Runtime,
  view: Shown,
  address: Address,
  maybeSent: boolean,
): Promise<Post | undefined> {
  const { client } = runtime;
  const { post } = address;
  if (post) {
    const shown = await screenFor(runtime, view, address, post.channelId);
    if (await editMessage(client, post.channelId, post.messageId, shown)) return post;
    // Somebody deleted the progress bar. Only the result is worth posting again.
    if (view.kind === 'working') return post;
  }
  const threadId = await threadFor(runtime, address);
  const channelId = threadId ?? address.channelId;
  if (missingPermissions(client, channelId, TO_POST).length > 0 && !threadId) return undefined;
  const messageId = await postOnce(client, channelId, await screenFor(runtime, view, address, channelId), {
    key: `${view.request.key}:${post?.messageId}`,
    replyTo: threadId ? undefined : address.replyTo,
    lookFor: maybeSent ? deleteId(view.request.id) : undefined,
  });
  return { channelId, messageId };
}

/** Brings a request's one post up to date: through its command's reply, in its channel, or at the next command. */
export async function postReview(runtime: Runtime, requestId: number, maybeSent: boolean): Promise<void> {
  const { coach, client } = runtime;
  const view = await viewRequest(coach, requestId);
  const address = view?.request.address;
  if (!view || !address) return;
  if (view.kind === 'silence') {
    if (address.post) await deleteMessage(client, address.post.channelId, address.post.messageId);
    return;
  }
  const post =
    (await showInReply(runtime, view)) ??
    (await showInChannel(runtime, view, address, maybeSent).catch((error) => {
      if (!isShutOut(error)) throw error;
    }));
  if (post) {
    if (post.messageId !== address.post?.messageId) await recordPost(coach, requestId, { ...address, post });
  } else if (view.kind !== 'working') {
    const reason = lacking(missingPermissions(client, address.channelId, TO_POST), address.channelId);
    await holdReview(coach, requestId, reason || 'Its channel is gone, or closed to me.');
  }
}
