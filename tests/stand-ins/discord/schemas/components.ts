import { ButtonStyle, ComponentType as Type } from 'discord.js';
import { z } from 'zod';

export const MAX_TEXT = 4000;

export const id = z.int().min(0).nullish();
export const flag = z.boolean().nullish();
export const customId = z.string().min(1).max(100);

export function allDifferent(values: unknown[]): boolean {
  return new Set(values).size === values.length;
}

/** Discord refuses symbols that are not emoji, such as ♞ and ✓. */
const emoji = z
  .object({ id: z.string().nullish(), name: z.string().max(32) })
  .refine(
    ({ id, name }) => id || [name, `${name}\ufe0f`].some((form) => /^\p{RGI_Emoji}$/v.test(form)),
    'Invalid emoji',
  )
  .nullish();

const button = z
  .object({
    type: z.literal(Type.Button),
    id,
    style: z.int().min(ButtonStyle.Primary).max(ButtonStyle.Link),
    label: z.string().max(80).nullish(),
    emoji,
    custom_id: customId.nullish(),
    url: z
      .url({ protocol: /^(https?|discord)$/ })
      .max(512)
      .nullish(),
    disabled: flag,
  })
  .refine(({ label, emoji }) => label?.trim() || emoji, 'A button needs a label or an emoji')
  .refine(
    ({ style, url, custom_id }) => (style === ButtonStyle.Link ? url && !custom_id : custom_id && !url),
    'A link button has only a url, and any other only a custom_id',
  );

const selectFields = {
  id,
  custom_id: customId,
  placeholder: z.string().max(150).nullish(),
  min_values: z.int().min(0).max(25).nullish(),
  max_values: z.int().min(1).max(25).nullish(),
  disabled: flag,
  required: flag,
};

const option = z.object({
  label: z.string().trim().min(1).max(100),
  value: z.string().min(1).max(100),
  description: z.string().max(100).nullish(),
  emoji,
  default: flag,
});

export const stringSelect = z
  .object({ type: z.literal(Type.StringSelect), ...selectFields, options: z.array(option).min(1).max(25) })
  .refine(({ options }) => allDifferent(options.map(({ value }) => value)), 'Option values must differ')
  .refine(
    ({ options, min_values, max_values }) =>
      (min_values ?? 1) <= (max_values ?? 1) && (max_values ?? 1) <= options.length,
    'max_values must lie between min_values and the number of options',
  )
  .refine(
    ({ options, max_values }) => options.filter((each) => each.default).length <= (max_values ?? 1),
    'More defaults than max_values',
  );

export const channelSelect = z
  .object({
    type: z.literal(Type.ChannelSelect),
    ...selectFields,
    channel_types: z.array(z.int()).nullish(),
    default_values: z.array(z.object({ id: z.string(), type: z.literal('channel') })).nullish(),
  })
  .refine(
    ({ default_values, max_values }) => (default_values?.length ?? 0) <= (max_values ?? 1),
    'More defaults than max_values',
  );

const row = z
  .object({
    type: z.literal(Type.ActionRow),
    id,
    components: z
      .array(z.discriminatedUnion('type', [button, stringSelect, channelSelect]))
      .min(1)
      .max(5),
  })
  .refine(
    ({ components }) => components.length === 1 || components.every(({ type }) => type === Type.Button),
    'A menu needs a row to itself',
  );

export const textDisplay = z.object({
  type: z.literal(Type.TextDisplay),
  id,
  content: z.string().max(MAX_TEXT).regex(/\S/, 'Must not be blank'),
});

const picture = z.object({
  media: z.object({
    url: z
      .string()
      .max(2048)
      .regex(/^(https?|attachment):\/\//),
  }),
  description: z.string().min(1).max(1024).nullish(),
  spoiler: flag,
});
const thumbnail = picture.extend({ type: z.literal(Type.Thumbnail), id });

const blocks = [
  row,
  textDisplay,
  z.object({
    type: z.literal(Type.Section),
    id,
    components: z.array(textDisplay).min(1).max(3),
    accessory: z.discriminatedUnion('type', [button, thumbnail]),
  }),
  z.object({ type: z.literal(Type.MediaGallery), id, items: z.array(picture).min(1).max(10) }),
  z.object({
    type: z.literal(Type.File),
    id,
    file: z.object({ url: z.string().startsWith('attachment://') }),
    spoiler: flag,
  }),
  z.object({ type: z.literal(Type.Separator), id, divider: flag, spacing: z.literal([1, 2]).nullish() }),
] as const;

export const topComponent = z.discriminatedUnion('type', [
  ...blocks,
  z.object({
    type: z.literal(Type.Container),
    id,
    accent_color: z.int().min(0).max(0xffffff).nullish(),
    spoiler: flag,
    components: z.array(z.discriminatedUnion('type', blocks)).min(1),
  }),
]);

export type Select = z.infer<typeof stringSelect | typeof channelSelect>;
export type Component = z.infer<typeof topComponent | typeof button | typeof thumbnail> | Select;

/** Every component at every depth, in reading order. */
export function flatten(components: Component[]): Component[] {
  return components.flatMap((component) => [
    component,
    ...('components' in component ? flatten(component.components) : []),
    ...('accessory' in component ? [component.accessory] : []),
  ]);
}
