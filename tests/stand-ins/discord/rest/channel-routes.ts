import { ChannelType, RESTJSONErrorCodes as Code, type PermissionsString } from 'discord.js';
import { z } from 'zod';
import { EMPTY_BODY } from '../model/body.ts';
import type { Channel } from '../model/channel.ts';
import { MENTION_ANYONE } from '../model/mentions.ts';
import { Message } from '../model/message.ts';
import { type MessagePayload, messagePayload } from '../schemas/message.ts';
import { channelJson, type Json, messageJson } from '../wire.ts';
import type { World } from '../world.ts';
import { compose } from './compose.ts';
import { ApiError, parseBody, unknownMessage, Violation } from './errors.ts';
import type { Call, Routes } from './route.ts';

/** Discord says only "a few minutes". */
const NONCE_LIFETIME_MS = 3 * 60_000;

const threadRequest = z.object({
  name: z.string().trim().min(1).max(100),
  auto_archive_duration: z.literal([60, 1440, 4320, 10080]).nullish(),
});
const historyQuery = z.object({
  limit: z.coerce.number().int().min(1).max(100).default(50),
  before: z.coerce.bigint().optional(),
  after: z.coerce.bigint().optional(),
  around: z.never('The stand-in does not serve this').optional(),
});

export function channelRoutes(world: World): Routes {
  const byNonce = new Map<string, Message>();
  const json = (message: Message): Json =>
    messageJson(message, world.options.messageContent || message.isAddressedToBot);

  function channelOf({ params: [id = ''] }: Call): Channel {
    const channel = world.channels.get(id);
    if (!channel || channel.deleted) throw new ApiError(404, Code.UnknownChannel, 'Unknown Channel');
    if (!channel.isOpenToBot) throw missingAccess();
    return channel;
  }

  function messageOf(call: Call): Message {
    const message = channelOf(call).log.get(call.params[1] ?? '');
    if (!message?.isVisibleTo(undefined)) throw unknownMessage();
    return message;
  }

  return {
    'GET /channels/*': (call) => channelJson(channelOf(call)),

    'POST /channels/*/typing': (call) => requireLeaveToSend(channelOf(call)),

    'POST /channels/*/messages': (call) => {
      const channel = channelOf(call);
      const payload = parseBody(messagePayload, call.body);
      requireLeaveToSend(channel);
      requireLeaveToAttach(channel, payload, call);
      const nonce = payload.nonce ?? undefined;
      // Discord matches a nonce by author, whatever the channel.
      const earlier = payload.enforce_nonce ? byNonce.get(`${nonce}`) : undefined;
      if (earlier && world.time - Number(earlier.history[0]?.at) < NONCE_LIFETIME_MS) return json(earlier);

      const details = { channel, author: world.bot, replyTo: repliedTo(channel, payload), nonce };
      const body = compose(world, EMPTY_BODY, payload, call.files);
      const message = new Message(details, body, payload.allowed_mentions ?? MENTION_ANYONE);
      if (nonce !== undefined) byNonce.set(`${nonce}`, message);
      return json(message);
    },

    'GET /channels/*/messages': (call) => {
      const channel = channelOf(call);
      const { limit, before, after } = parseBody(historyQuery, Object.fromEntries(call.query));
      if (!channel.allows('ReadMessageHistory')) return [];
      const found = channel.messages.filter(
        ({ id }) =>
          (before === undefined || BigInt(id) < before) && (after === undefined || BigInt(id) > after),
      );
      return (after === undefined ? found.slice(-limit) : found.slice(0, limit)).reverse().map(json);
    },

    'GET /channels/*/messages/*': (call) => {
      if (!channelOf(call).allows('ReadMessageHistory')) throw missingAccess();
      return json(messageOf(call));
    },

    'PATCH /channels/*/messages/*': (call) => {
      const message = messageOf(call);
      if (!message.author.isBot) {
        throw new Violation(
          403,
          Code.CannotEditMessageAuthoredByAnotherUser,
          'Cannot edit a message authored by another user',
        );
      }
      const payload = parseBody(messagePayload, call.body);
      requireLeaveToAttach(message.channel, payload, call);
      message.edit(
        compose(world, message.current, payload, call.files),
        payload.allowed_mentions ?? MENTION_ANYONE,
      );
      return json(message);
    },

    'DELETE /channels/*/messages/*': (call) => {
      const message = messageOf(call);
      if (!message.author.isBot) requirePermission(message.channel, 'ManageMessages');
      message.delete();
    },

    'POST /channels/*/messages/*/threads': (call) => {
      const message = messageOf(call);
      const { channel } = message;
      const { name } = parseBody(threadRequest, call.body);
      if (channel.type !== ChannelType.GuildText) {
        throw new Violation(
          400,
          Code.CannotExecuteActionOnThisChannelType,
          'Cannot execute action on this channel type',
        );
      }
      requirePermission(channel, 'CreatePublicThreads');
      if (message.thread && !message.thread.deleted) {
        throw new ApiError(
          400,
          Code.ThreadAlreadyCreatedForMessage,
          'A thread has already been created for this message',
        );
      }
      return channelJson(channel.addThread(name, message));
    },
  };
}

function missingAccess(): ApiError {
  return new ApiError(403, Code.MissingAccess, 'Missing Access');
}

function requirePermission(channel: Channel, permission: PermissionsString): void {
  if (!channel.allows(permission)) throw new ApiError(403, Code.MissingPermissions, 'Missing Permissions');
}

function requireLeaveToSend(channel: Channel): void {
  const { recipient, parent } = channel;
  if (recipient?.dmsClosed)
    throw new ApiError(403, Code.CannotSendMessagesToThisUser, 'Cannot send messages to this user');
  if (recipient && !recipient.sharesServerWithBot && !recipient.hasInstalledApp) {
    throw new ApiError(403, 50278, 'Cannot send messages to this user due to having no mutual guilds');
  }
  requirePermission(channel, parent ? 'SendMessagesInThreads' : 'SendMessages');
}

function requireLeaveToAttach(channel: Channel, { embeds }: MessagePayload, { files }: Call): void {
  if (files.size > 0) requirePermission(channel, 'AttachFiles');
  if (embeds?.length) requirePermission(channel, 'EmbedLinks');
}

function repliedTo(channel: Channel, { message_reference: reference }: MessagePayload): Message | undefined {
  if (!reference) return undefined;
  if (!channel.allows('ReadMessageHistory')) {
    throw new ApiError(
      403,
      Code.CannotReplyWithoutPermissionToReadMessageHistory,
      'Cannot reply without permission to read message history',
    );
  }
  const target = channel.log.get(reference.message_id);
  if (target?.isVisibleTo(undefined)) return target;
  if (reference.fail_if_not_exists === false) return undefined;
  throw new ApiError(
    400,
    Code.InvalidFormBodyOrContentType,
    'Invalid Form Body: message_reference: Unknown message',
  );
}
