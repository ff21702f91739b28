import {
  ApplicationCommandType as CommandType,
  ApplicationCommandOptionType as OptionType,
} from 'discord.js';
import { z } from 'zod';
import { allDifferent, flag } from './components.ts';

export const MAX_STRING_OPTION = 6000;
/** Of a command's names, descriptions and choices together. */
const MAX_COMMAND_TEXT = 8000;
const MAX_COMMANDS = { [CommandType.ChatInput]: 100, [CommandType.User]: 15, [CommandType.Message]: 15 };

const slashName = z
  .string()
  .regex(/^[-_'\p{L}\p{N}]{1,32}$/u)
  .lowercase();
const description = z.string().min(1).max(100);

export const choices = z
  .array(z.object({ name: z.string().min(1).max(100), value: z.union([z.string().max(100), z.number()]) }))
  .max(25);
export type Choice = z.infer<typeof choices>[number];

const plainOption = z.object({
  type: z.enum(OptionType),
  name: slashName,
  description,
  required: flag,
  autocomplete: flag,
  choices: choices.nullish(),
  channel_types: z.array(z.int()).nullish(),
  min_value: z.number().nullish(),
  max_value: z.number().nullish(),
  min_length: z.int().min(0).max(MAX_STRING_OPTION).nullish(),
  max_length: z.int().min(1).max(MAX_STRING_OPTION).nullish(),
});
export type CommandOption = z.infer<typeof plainOption> & { options?: CommandOption[] | null };

const options: z.ZodType<CommandOption[]> = z
  .array(
    plainOption
      .extend({ options: z.lazy(() => options).nullish() })
      .refine((option) => !(option.autocomplete && option.choices?.length), 'Choices rule out autocomplete'),
  )
  .max(25)
  .refine((list) => allDifferent(list.map(({ name }) => name)), 'Option names must differ')
  .refine(
    (list) => new Set(list.map(isSubcommand)).size <= 1,
    'Subcommands cannot stand beside other options',
  )
  .refine(
    (list) => list.every(({ required }, index) => !required || index === 0 || list[index - 1]?.required),
    'Required options must come first',
  );

const availability = {
  default_member_permissions: z.coerce.string().regex(/^\d+$/).nullish(),
  contexts: z.array(z.int().min(0).max(2)).min(1).nullish(),
  integration_types: z.array(z.int().min(0).max(1)).min(1).nullish(),
};

const command = z.union([
  z.object({
    type: z.literal(CommandType.ChatInput).default(CommandType.ChatInput),
    name: slashName,
    description,
    options: options.nullish(),
    ...availability,
  }),
  z.object({
    type: z.literal([CommandType.User, CommandType.Message]),
    name: z.string().min(1).max(32),
    description: z.literal('').default(''),
    options: z.tuple([]).nullish(),
    ...availability,
  }),
]);
export type Command = z.infer<typeof command>;

export const commandList = z
  .array(command.refine((each) => textLength(each) <= MAX_COMMAND_TEXT, 'The command has too much text'))
  .refine(
    (list) => allDifferent(list.map(({ type, name }) => `${type} ${name}`)),
    'Command names must differ',
  )
  .refine(
    (list) =>
      [...Map.groupBy(list, ({ type }) => type)].every(([type, group]) => group.length <= MAX_COMMANDS[type]),
    'Too many commands of one type',
  );

export function isSubcommand({ type }: { type: OptionType }): boolean {
  return type === OptionType.Subcommand || type === OptionType.SubcommandGroup;
}

function textLength(part: Pick<CommandOption, 'name' | 'description' | 'options' | 'choices'>): number {
  const own = [
    part.name,
    part.description,
    ...(part.choices ?? []).map(({ name, value }) => name + value),
  ].join('');
  return (part.options ?? []).reduce((sum, option) => sum + textLength(option), own.length);
}
