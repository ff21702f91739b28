import { GatewayIntentBits, MessageFlags } from 'discord.js';
import type { AllowedMentions } from '../schemas/message.ts';
import { memberJson, messageJson } from '../wire.ts';
import { type Body, mentionableText } from './body.ts';
import type { Channel } from './channel.ts';
import type { Interaction } from './interaction.ts';
import { describeMatch, type Match, matches } from './match.ts';
import { findMentions } from './mentions.ts';
import type { User } from './user.ts';
import { type ShownButton, type ShownFile, type ShownMenu, Version } from './version.ts';

interface MessageDetails {
  channel: Channel;
  author: User;
  replyTo?: Message;
  /** The interaction that this message answers. */
  interaction?: Interaction;
  nonce?: string | number;
}

/** Always shows its latest version. */
export class Message {
  readonly id: string;
  readonly channel: Channel;
  readonly author: User;
  readonly replyTo?: Message;
  readonly interaction?: Interaction;
  readonly nonce?: string | number;
  /** Every version, the first to the current. */
  readonly history: Version[] = [];
  current: Version;
  deleted = false;

  /** Posts it. */
  constructor(
    { channel, author, replyTo, interaction, nonce }: MessageDetails,
    body: Body,
    allowed: AllowedMentions,
  ) {
    this.id = channel.world.newId();
    this.channel = channel;
    this.author = author;
    this.replyTo = replyTo;
    this.interaction = interaction;
    this.nonce = nonce;
    this.current = this.#addVersion(body, allowed);
    channel.log.set(this.id, this);
    if (!this.ephemeral) channel.lastMessageId = this.id;
    this.#announce('MESSAGE_CREATE');
  }

  get text(): string {
    return this.current.text;
  }

  get buttons(): ShownButton[] {
    return this.current.buttons;
  }

  get menus(): ShownMenu[] {
    return this.current.menus;
  }

  get pictures(): ShownFile[] {
    return this.current.pictures;
  }

  get files(): ShownFile[] {
    return this.current.files;
  }

  /** Whom any version of it mentioned with leave to ping: users' names, `@role` and `@everyone`. */
  get pinged(): string[] {
    const names = this.history.flatMap(({ mentions: { users, roles, everyone } }) => [
      ...users.map((user) => user.name),
      ...roles.map(() => '@role'),
      ...(everyone ? ['@everyone'] : []),
    ]);
    return [...new Set(names)];
  }

  get ephemeral(): boolean {
    return (this.current.flags & MessageFlags.Ephemeral) !== 0;
  }

  /** A deferred reply that still shows "thinking". */
  get loading(): boolean {
    return (this.current.flags & MessageFlags.Loading) !== 0;
  }

  get thread(): Channel | undefined {
    return this.channel.world.channels.get(this.id);
  }

  /** The bot's replies to it, and the bot's messages in its thread. */
  get replies(): Message[] {
    const direct = this.channel.botMessages.filter((message) => message.replyTo === this);
    return [...direct, ...(this.thread?.botMessages ?? [])];
  }

  waitForReply(match?: Match): Promise<Message> {
    return this.channel.world.waits.until(this.channel, {
      what: `${describeMatch(match)} in reply to ${JSON.stringify(this.text.slice(0, 80))}`,
      find: () => this.replies.findLast((reply) => matches(reply, match)),
      dump: () => [this.channel, this.thread ?? ''].join('\n\n'),
    });
  }

  /** Waits until this message itself matches. */
  waitFor(match: Match): Promise<Message> {
    return this.#waitUntil(`an edit into ${describeMatch(match)}`, () => matches(this, match));
  }

  waitForDeletion(): Promise<Message> {
    return this.#waitUntil('a message to be deleted', () => this.deleted);
  }

  /** As its author or a moderator would. */
  delete(): void {
    this.deleted = true;
    const { channel, id } = this;
    channel.messageChanged(this, 'MESSAGE_DELETE', () => ({
      id,
      channel_id: channel.id,
      guild_id: channel.server?.id,
    }));
  }

  edit(body: Body, allowed: AllowedMentions): void {
    this.current = this.#addVersion(body, allowed);
    this.#announce('MESSAGE_UPDATE');
  }

  isVisibleTo(user: User | undefined): boolean {
    return !this.deleted && !this.channel.deleted && (!this.ephemeral || this.interaction?.user === user);
  }

  /** Whether the bot may read it without the Message Content intent. */
  get isAddressedToBot(): boolean {
    return (
      !this.channel.server || this.author.isBot || this.current.mentions.users.some((user) => user.isBot)
    );
  }

  toString(): string {
    const { ephemeral, loading, deleted } = this;
    const notes = Object.entries({ ephemeral, loading, deleted, edited: this.history.length > 1 })
      .filter(([, holds]) => holds)
      .map(([note]) => ` (${note})`);
    return `${this.author.name}${notes.join('')}:\n${this.current.toString().replace(/^/gm, '  ')}`;
  }

  #waitUntil(what: string, holds: () => boolean): Promise<Message> {
    return this.channel.world.waits.until<Message>(this.channel, {
      what,
      find: () => (holds() ? this : undefined),
      dump: () => `It is now:\n${this}\n\n${this.channel}`,
    });
  }

  #addVersion(body: Body, allowed: AllowedMentions): Version {
    const { world } = this.channel;
    const repliedTo = this.history.length === 0 ? this.replyTo?.author : undefined;
    const version = new Version(
      body,
      findMentions(world, mentionableText(body), allowed, repliedTo),
      world.options.now(),
    );
    this.history.push(version);
    return version;
  }

  #announce(event: string): void {
    const { server, type } = this.channel;
    this.channel.messageChanged(this, event, (intents) => ({
      ...messageJson(this, this.isAddressedToBot || (intents & GatewayIntentBits.MessageContent) !== 0),
      channel_type: type,
      ...(server && { guild_id: server.id, member: { ...memberJson(server, this.author), user: undefined } }),
    }));
  }
}
