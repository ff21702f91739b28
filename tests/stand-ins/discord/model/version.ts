import { ComponentType, MessageFlags } from 'discord.js';
import { type Component, flatten, type Select } from '../schemas/components.ts';
import type { Embed } from '../schemas/message.ts';
import type { Json } from '../wire.ts';
import { type Body, embedTexts, findAttachment, mediaOf, mentionableText } from './body.ts';
import type { Attachment } from './files.ts';
import type { Mentions } from './mentions.ts';

/** What Discord fills in for fields that were left out. */
const DEFAULTS: Partial<Record<ComponentType, Json>> = {
  [ComponentType.Container]: { accent_color: null, spoiler: false },
  [ComponentType.File]: { spoiler: false },
  [ComponentType.Separator]: { spacing: 1, divider: true },
  [ComponentType.StringSelect]: { min_values: 1, max_values: 1 },
  [ComponentType.ChannelSelect]: { min_values: 1, max_values: 1 },
};

export interface ShownButton {
  /** The emoji, where there is no text. */
  label: string;
  emoji?: string;
  customId?: string;
  url?: string;
  style: number;
  disabled: boolean;
}

export interface ShownMenu {
  /** The placeholder. */
  label: string;
  customId: string;
  options: { label: string; value: string; description?: string | null; default?: boolean | null }[];
  disabled: boolean;
  select: Select;
}

export interface ShownFile {
  name: string;
  bytes: Buffer;
  alt?: string;
  spoiler: boolean;
}

/** A message as it stood between two edits. */
export class Version implements Body {
  readonly content: string;
  readonly embeds: Embed[];
  readonly components: Component[];
  readonly attachments: Attachment[];
  readonly flags: number;
  readonly mentions: Mentions;
  /** By the given clock. */
  readonly at: Date;
  /** By `performance.now()`. */
  readonly atMs = performance.now();

  constructor(body: Body, mentions: Mentions, at: Date) {
    this.content = body.content;
    this.embeds = body.embeds;
    this.components = body.components;
    this.attachments = body.attachments;
    this.flags = body.flags;
    this.mentions = mentions;
    this.at = at;
  }

  /** The content, text displays and embeds, as Markdown. */
  get text(): string {
    return [mentionableText(this), ...this.embeds.flatMap(embedTexts)].filter(Boolean).join('\n');
  }

  get buttons(): ShownButton[] {
    return flatten(this.components)
      .filter((component) => component.type === ComponentType.Button)
      .map(({ label, emoji, custom_id, url, style, disabled }) => ({
        label: label || (emoji?.name ?? ''),
        emoji: emoji?.name,
        customId: custom_id ?? undefined,
        url: url ?? undefined,
        style,
        disabled: disabled ?? false,
      }));
  }

  get menus(): ShownMenu[] {
    return flatten(this.components)
      .filter(({ type }) => type === ComponentType.StringSelect || type === ComponentType.ChannelSelect)
      .map((component) => showMenu(component as Select));
  }

  get pictures(): ShownFile[] {
    return this.#shownFiles(true);
  }

  /** The files to download: those that are not pictures. */
  get files(): ShownFile[] {
    return this.#shownFiles(false);
  }

  /** With Components V2, an attachment shows only through a component. */
  get looseAttachments(): Attachment[] {
    return this.flags & MessageFlags.IsComponentsV2 ? [] : this.attachments;
  }

  /** The components as Discord returns them: numbered, and with real links for their media. */
  get wireComponents(): Json[] {
    const taken = new Set(flatten(this.components).map(({ id }) => id));
    let lastId = 0;
    const freeId = (): number => (taken.has(++lastId) ? freeId() : lastId);
    const media = (reference: string): Json => {
      const { id = '1', url = reference, contentType } = findAttachment(this, reference) ?? {};
      return { id, url, proxy_url: url, content_type: contentType, attachment_id: id };
    };
    const shown = (item: { media: { url: string } }): Json => ({
      description: null,
      spoiler: false,
      ...item,
      media: media(item.media.url),
    });
    const write = (component: Component): Json => {
      const written: Json = { ...DEFAULTS[component.type], ...component, id: component.id || freeId() };
      if ('components' in component) written.components = component.components.map(write);
      if ('accessory' in component) written.accessory = write(component.accessory);
      if ('items' in component) written.items = component.items.map(shown);
      if ('media' in component) return { ...shown(component), id: written.id };
      if (!('file' in component)) return written;
      const { name, size } = findAttachment(this, component.file.url) ?? {};
      return { ...written, file: media(component.file.url), name, size };
    };
    return this.components.map(write);
  }

  #shownFiles(pictures: boolean): ShownFile[] {
    const placed = mediaOf(this.components)
      .filter(({ isPicture }) => isPicture === pictures)
      .map(({ url, alt, spoiler }) => {
        const attachment = findAttachment(this, url);
        return { name: attachment?.name ?? url, bytes: attachment?.bytes ?? Buffer.alloc(0), alt, spoiler };
      });
    const loose = this.looseAttachments
      .filter(({ contentType = '' }) => contentType.startsWith('image/') === pictures)
      .map(({ name, bytes, alt }) => ({ name, bytes, alt, spoiler: name.startsWith('SPOILER_') }));
    return [...placed, ...loose];
  }

  toString(): string {
    const off = (disabled: boolean): string => (disabled ? ' (disabled)' : '');
    return [
      this.text,
      ...this.pictures.map(({ name, alt }) => `(picture ${name}: ${alt ?? 'no alt text'})`),
      ...this.files.map(({ name }) => `(file ${name})`),
      ...this.menus.map(
        ({ label, options, disabled }) =>
          `<${label}${off(disabled)}: ${options.map((option) => option.label).join(' | ')}>`,
      ),
      this.buttons.map(({ label, disabled }) => `[${label}${off(disabled)}]`).join(' '),
    ]
      .filter(Boolean)
      .join('\n');
  }
}

function showMenu(select: Select): ShownMenu {
  const options = 'options' in select ? select.options : [];
  return {
    label: select.placeholder ?? '',
    customId: select.custom_id,
    options,
    disabled: select.disabled ?? false,
    select,
  };
}
