import { TextInputStyle, ComponentType as Type } from 'discord.js';
import { z } from 'zod';
import { allDifferent, channelSelect, customId, flag, id, stringSelect, textDisplay } from './components.ts';

export const MAX_INPUT_LENGTH = 4000;

const title = z.string().min(1).max(45);

const textInput = z.object({
  type: z.literal(Type.TextInput),
  id,
  custom_id: customId,
  style: z.enum(TextInputStyle),
  label: title.nullish(),
  value: z.string().max(MAX_INPUT_LENGTH).nullish(),
  placeholder: z.string().max(100).nullish(),
  min_length: z.int().min(0).max(MAX_INPUT_LENGTH).nullish(),
  max_length: z.int().min(1).max(MAX_INPUT_LENGTH).nullish(),
  required: flag,
});

const fileUpload = z.object({
  type: z.literal(Type.FileUpload),
  id,
  custom_id: customId,
  min_values: z.int().min(0).max(10).nullish(),
  max_values: z.int().min(1).max(10).nullish(),
  required: flag,
});

const field = z
  .discriminatedUnion('type', [textInput, stringSelect, channelSelect, fileUpload])
  .refine((each) => !('label' in each && each.label), 'A field inside a label has no label of its own')
  .refine((each) => !('disabled' in each && each.disabled), 'A form cannot hold a disabled field')
  .refine(
    (each) => !('min_values' in each && each.min_values === 0) || each.required === false,
    'A required field needs a min_values of 1 or more',
  );

const part = z.discriminatedUnion('type', [
  textDisplay,
  z.object({
    type: z.literal(Type.Label),
    id,
    label: title,
    description: z.string().min(1).max(100).nullish(),
    component: field,
  }),
  z.object({
    type: z.literal(Type.ActionRow),
    id,
    components: z.tuple([textInput.extend({ label: title })]),
  }),
]);

const shape = z.object({ custom_id: customId, title, components: z.array(part).min(1).max(5) });

export const modal = shape.refine(
  (form) => allDifferent(fieldsOf(form).map((each) => each.field.custom_id)),
  'Each custom_id must differ',
);

export type Modal = z.infer<typeof shape>;
export type Field = z.infer<typeof field>;
export type TextInput = z.infer<typeof textInput>;

export function fieldsOf({ components }: Modal): { label: string; field: Field }[] {
  return components.flatMap((each) => {
    if (each.type === Type.TextDisplay) return [];
    if (each.type === Type.Label) return { label: each.label, field: each.component };
    return { label: each.components[0].label, field: each.components[0] };
  });
}
