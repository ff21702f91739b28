import {
  ApplicationCommandType as CommandType,
  InteractionType,
  ApplicationCommandOptionType as OptionType,
} from 'discord.js';
import { Channel } from '../model/channel.ts';
import { type Attachment, storeFile, type Upload } from '../model/files.ts';
import { contextOf, Interaction, installsFor, type Owners } from '../model/interaction.ts';
import type { Message } from '../model/message.ts';
import { User } from '../model/user.ts';
import { type Command, type CommandOption, isSubcommand, MAX_STRING_OPTION } from '../schemas/commands.ts';
import { type Json, messageJson, resolvedJson } from '../wire.ts';

type OptionValue = string | number | boolean | User | Channel | Upload;
/** A choice is given by its value or its name. */
export type OptionValues = Record<string, OptionValue>;

export function runMessageCommand(user: User, target: Message, name: string): Interaction {
  const { channel } = target;
  const { command, owners } = findCommand(user, channel, name, CommandType.Message);
  const resolved = { messages: { [target.id]: messageJson(target, true) } };
  const data = { id: command.id, name, type: command.type, target_id: target.id, resolved };
  return new Interaction({
    type: InteractionType.ApplicationCommand,
    action: `"${name}"`,
    user,
    channel,
    owners,
    data,
  });
}

function findCommand(
  user: User,
  channel: Channel,
  name: string,
  type: CommandType,
): { command: Command & { id: string }; owners: Owners } {
  const { commands } = channel.world;
  const command = commands.find((known) => known.name === name && known.type === type);
  if (!command)
    throw new Error(
      `"${name}" is not registered. These are: ${commands.map((known) => known.name).join(', ')}`,
    );

  const installs = Object.entries(installsFor(user, channel)).filter(([kind]) =>
    (command.integration_types ?? [0]).includes(Number(kind)),
  );
  if (installs.length === 0 || command.contexts?.includes(contextOf(channel)) === false) {
    throw new Error(`"${name}" is not offered to ${user.name} in ${channel.name}`);
  }
  const needed = BigInt(command.default_member_permissions ?? 0);
  if (channel.server && (channel.server.permissionsOf(user) & needed) !== needed) {
    throw new Error(`${user.name} lacks the permissions for "${name}"`);
  }
  return { command, owners: Object.fromEntries(installs) };
}

/** With `focused`, the user is still typing that option, and asks for suggestions. */
export function runSlashCommand(
  user: User,
  channel: Channel,
  typed: string,
  values: OptionValues,
  focused?: string,
): Interaction {
  const [name = '', ...path] = typed.replace(/^\//, '').split(' ');
  const { command, owners } = findCommand(user, channel, name, CommandType.ChatInput);
  const filler = new OptionFiller(channel, typed, values, focused);
  const options = filler.fill(command.options ?? [], path);
  const data = { id: command.id, name, type: command.type, options, resolved: resolvedJson(filler.resolved) };
  const type =
    focused === undefined
      ? InteractionType.ApplicationCommand
      : InteractionType.ApplicationCommandAutocomplete;
  return new Interaction({ type, action: `/${[name, ...path].join(' ')}`, user, channel, owners, data });
}

/** Checks typed values against a command's options, as Discord's client does, and writes them for the wire. */
class OptionFiller {
  readonly resolved = { users: [] as User[], channels: [] as Channel[], files: [] as Attachment[] };
  readonly #channel: Channel;
  readonly #typed: string;
  readonly #values: OptionValues;
  readonly #focused?: string;

  constructor(channel: Channel, typed: string, values: OptionValues, focused?: string) {
    this.#channel = channel;
    this.#typed = typed;
    this.#values = values;
    this.#focused = focused;
  }

  fill(options: CommandOption[], [step, ...rest]: string[]): Json[] {
    const find = (name: string | undefined): CommandOption =>
      options.find((option) => option.name === name) ??
      this.#refuse(
        `takes ${options.map((option) => option.name).join(', ') || 'nothing'}, but got ${name ?? 'none'}`,
      );

    if (step !== undefined || options.some(isSubcommand)) {
      const subcommand = find(step);
      if (!isSubcommand(subcommand)) this.#refuse(`has no subcommand ${step}`);
      return [{ name: step, type: subcommand.type, options: this.fill(subcommand.options ?? [], rest) }];
    }
    const missing = options.find(({ required, name }) => required && !(name in this.#values));
    if (missing && this.#focused === undefined) this.#refuse(`needs ${missing.name}`);
    if (this.#focused !== undefined && !find(this.#focused).autocomplete)
      this.#refuse(`has no autocomplete for ${this.#focused}`);

    return Object.entries(this.#values).map(([name, value]) => {
      const option = find(name);
      if (name === this.#focused) return { name, type: option.type, value: `${value}`, focused: true };
      return {
        name,
        type: option.type,
        value: this.#accept(option, value) ?? this.#refuse(`does not take that for ${name}`),
      };
    });
  }

  #accept(option: CommandOption, value: OptionValue): string | number | boolean | undefined {
    const { type, choices } = option;
    if (choices?.length)
      return choices.find((choice) => choice.value === value || choice.name === value)?.value;
    if (typeof value === 'boolean') return type === OptionType.Boolean ? value : undefined;
    if (typeof value === 'string') {
      const fits =
        value.length >= (option.min_length ?? 1) && value.length <= (option.max_length ?? MAX_STRING_OPTION);
      // The option's field is one line, so pasted line ends arrive as spaces.
      return type === OptionType.String && fits ? value.replace(/\r?\n/g, ' ').trim() : undefined;
    }
    if (typeof value === 'number') {
      const isRightKind =
        type === OptionType.Number || (type === OptionType.Integer && Number.isInteger(value));
      return isRightKind && value >= (option.min_value ?? value) && value <= (option.max_value ?? value)
        ? value
        : undefined;
    }
    const { users, channels, files } = this.resolved;
    if (value instanceof User) return type === OptionType.User ? keep(users, value) : undefined;
    if (value instanceof Channel) {
      const isOffered =
        value.server === this.#channel.server && option.channel_types?.includes(value.type) !== false;
      return type === OptionType.Channel && isOffered ? keep(channels, value) : undefined;
    }
    return type === OptionType.Attachment ? keep(files, storeFile(this.#channel.world, value)) : undefined;
  }

  #refuse(reason: string): never {
    throw new Error(`${this.#typed} ${reason}`);
  }
}

function keep<T extends { id: string }>(resolved: T[], item: T): string {
  resolved.push(item);
  return item.id;
}
