import { ComponentType, InteractionType, TextInputStyle } from 'discord.js';
import { Channel } from '../model/channel.ts';
import { type Attachment, storeFile, type Upload } from '../model/files.ts';
import { Interaction } from '../model/interaction.ts';
import { pickByLabel } from '../model/match.ts';
import type { Select } from '../schemas/components.ts';
import { type Field, fieldsOf, MAX_INPUT_LENGTH, type Modal, type TextInput } from '../schemas/modal.ts';
import { type Json, resolvedJson } from '../wire.ts';
import { type MenuPick, selectValues } from './components.ts';

type Entry = MenuPick | Upload;
/** By the field's label. A field that is left out keeps what it was filled with. */
export type FormValues = Record<string, Entry | Entry[]>;

export function submitForm(opener: Interaction, form: Modal, values: FormValues): Interaction {
  const { user, channel, owners, source } = opener;
  const fields = fieldsOf(form);
  const where = (): string => `fields ${fields.map(({ label }) => label).join(' | ')}`;
  const entries = new Map(
    Object.entries(values).map(([label, value]) => [pickByLabel(fields, label, where).field, [value].flat()]),
  );
  const files: Attachment[] = [];
  const channels: Channel[] = [];
  let lastId = 0;

  const fill = (field: Field): Json => {
    const given = entries.get(field);
    const written = { type: field.type, id: ++lastId, custom_id: field.custom_id };
    if (field.type === ComponentType.TextInput) return { ...written, value: typedText(field, given) };
    if (field.type === ComponentType.FileUpload) {
      const stored = uploads(field, given ?? []).map((upload) => storeFile(channel.world, upload));
      files.push(...stored);
      return { ...written, values: stored.map(({ id }) => id) };
    }
    const picks =
      given?.filter((entry): entry is MenuPick => !isUpload(entry)) ?? defaultPicks(field, channel);
    channels.push(...picks.filter((pick) => pick instanceof Channel));
    return {
      ...written,
      values: picks.length === 0 && field.required === false ? [] : selectValues(field, picks, channel),
    };
  };
  const components = form.components.map((part) => ({
    type: part.type,
    id: ++lastId,
    ...('component' in part && { component: fill(part.component) }),
    ...('components' in part && { components: part.components.map(fill) }),
  }));

  const data = { custom_id: form.custom_id, components, resolved: resolvedJson({ files, channels }) };
  const action = `form "${form.title}"`;
  return new Interaction({ type: InteractionType.ModalSubmit, action, user, channel, owners, data, source });
}

function typedText(input: TextInput, given: Entry[] | undefined): string {
  const text = given?.[0] ?? input.value ?? '';
  if (typeof text !== 'string') throw new Error(`The field ${input.custom_id} takes text`);
  if (text === '' && input.required === false) return text;
  const [least, most] = [input.min_length || 1, input.max_length ?? MAX_INPUT_LENGTH];
  if (text.length < least || text.length > most) {
    throw new Error(`The field ${input.custom_id} takes ${least} to ${most} characters, not ${text.length}`);
  }
  return input.style === TextInputStyle.Short ? text.replace(/\r?\n/g, ' ') : text;
}

function uploads(field: Extract<Field, { type: ComponentType.FileUpload }>, given: Entry[]): Upload[] {
  if (given.length === 0 && field.required === false) return [];
  const [least, most] = [field.min_values || 1, field.max_values ?? 1];
  if (given.every(isUpload) && given.length >= least && given.length <= most) return given;
  throw new Error(`The field ${field.custom_id} takes ${least} to ${most} files`);
}

function defaultPicks(select: Select, place: Channel): MenuPick[] {
  if ('options' in select) return select.options.filter((option) => option.default).map(({ label }) => label);
  return select.default_values?.flatMap(({ id }) => place.world.channels.get(id) ?? []) ?? [];
}

function isUpload(entry: Entry): entry is Upload {
  return typeof entry === 'object' && 'data' in entry;
}
