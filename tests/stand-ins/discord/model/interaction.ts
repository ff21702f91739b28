import { randomUUID } from 'node:crypto';
import { InteractionContextType, type InteractionType } from 'discord.js';
import type { Choice } from '../schemas/commands.ts';
import { MAX_FILE_BYTES } from '../schemas/message.ts';
import type { Modal } from '../schemas/modal.ts';
import { channelJson, type Json, memberJson, messageJson, userJson } from '../wire.ts';
import type { Channel } from './channel.ts';
import { describeMatch, type Match, matches } from './match.ts';
import type { Message } from './message.ts';
import type { User } from './user.ts';

/** The installs that allow an interaction: `0` is the server's, and `1` the user's. */
export type Owners = { 0?: string; 1?: string };

interface InteractionDetails {
  type: InteractionType;
  /** What the user did, such as `/review`. */
  action: string;
  user: User;
  channel: Channel;
  owners: Owners;
  data: Json;
  /** The message whose component was used. */
  source?: Message;
}

/** One command, click, choice or form, and what the bot did about it. */
export class Interaction {
  readonly id: string;
  readonly token = randomUUID().replaceAll('-', '');
  readonly type: InteractionType;
  readonly action: string;
  readonly user: User;
  readonly channel: Channel;
  readonly owners: Owners;
  readonly source?: Message;
  /** By the given clock. */
  readonly createdAt: number;
  /** The messages that the bot sent or edited through this interaction. */
  readonly messages: Message[] = [];
  /** Real time to the acknowledgement. */
  ackMs?: number;
  /** Real time to the first answer that is more than "thinking". */
  resultMs?: number;
  /** What `@original` names. */
  original?: Message;
  form?: Modal;
  suggestions?: Choice[];
  followUps = 0;
  readonly #startMs = performance.now();

  /** Sends it to the bot. */
  constructor({ type, action, user, channel, owners, data, source }: InteractionDetails) {
    const { world, server } = channel;
    this.id = world.newId();
    this.type = type;
    this.action = action;
    this.user = user;
    this.channel = channel;
    this.owners = owners;
    this.source = source;
    this.createdAt = world.time;
    world.interactions.set(this.token, this);
    world.gateway.dispatch('INTERACTION_CREATE', { server: server?.hasBot ? server : undefined }, () =>
      this.#json(data),
    );
  }

  /** The newest of `messages` that matches. With no match, the first thing that the bot shows. */
  waitFor(match?: Match): Promise<Message> {
    return this.#until(describeMatch(match), () =>
      this.messages.findLast((message) => matches(message, match)),
    );
  }

  async acknowledged(): Promise<void> {
    await this.#until('an acknowledgement', () => this.ackMs);
  }

  waitForForm(): Promise<Modal> {
    return this.#until('a form', () => this.form);
  }

  waitForSuggestions(): Promise<Choice[]> {
    return this.#until('suggestions', () => this.suggestions);
  }

  /** Notes that the bot has answered, perhaps by sending or editing `message`. */
  answered({ message, deferred = false }: { message?: Message; deferred?: boolean }): void {
    const elapsed = performance.now() - this.#startMs;
    this.ackMs ??= elapsed;
    if (!deferred) this.resultMs ??= elapsed;
    if (message && !this.messages.includes(message)) this.messages.push(message);
    this.channel.world.waits.changed(this.channel);
  }

  #until<T>(what: string, find: () => T | undefined): Promise<T> {
    const { waits, gateway } = this.channel.world;
    return waits.until(this.channel, {
      what: `${what} after ${this.user.name}'s ${this.action}`,
      find,
      dump: () =>
        [
          this.ackMs === undefined &&
            `It was never acknowledged, and the bot is ${gateway.connected ? 'online' : 'offline'}.`,
          this.form && `It opened the form "${this.form.title}".`,
          this.messages.length > 0 ? `It got:\n\n${this.messages.join('\n\n')}` : this.channel,
        ]
          .filter(Boolean)
          .join('\n'),
    });
  }

  #json(data: Json): Json {
    const { channel, user, source } = this;
    const { server, world } = channel;
    return {
      id: this.id,
      token: this.token,
      type: this.type,
      version: 1,
      application_id: world.bot.id,
      data,
      channel: channelJson(channel),
      channel_id: channel.id,
      context: contextOf(channel),
      app_permissions: `${channel.botPermissions}`,
      locale: user.locale,
      entitlements: [],
      authorizing_integration_owners: this.owners,
      attachment_size_limit: MAX_FILE_BYTES,
      ...(source && { message: messageJson(source, true) }),
      ...(server
        ? {
            guild_id: server.id,
            guild_locale: 'en-US',
            guild: { id: server.id, locale: 'en-US', features: [] },
            member: { ...memberJson(server, user), permissions: `${server.permissionsOf(user)}` },
          }
        : { user: userJson(user) }),
    };
  }
}

export function contextOf({ server, recipient }: Channel): InteractionContextType {
  if (server) return InteractionContextType.Guild;
  return recipient ? InteractionContextType.BotDM : InteractionContextType.PrivateChannel;
}

export function installsFor(user: User, { server, recipient }: Channel): Owners {
  return {
    ...(server?.hasBot && { 0: server.id }),
    ...(recipient && user.sharesServerWithBot && { 0: '0' }),
    ...(user.hasInstalledApp && { 1: user.id }),
  };
}
