import { type Component, flatten } from '../schemas/components.ts';
import type { Embed } from '../schemas/message.ts';
import type { Attachment } from './files.ts';

/** What a message holds. */
export interface Body {
  content: string;
  embeds: Embed[];
  components: Component[];
  attachments: Attachment[];
  flags: number;
}

export const EMPTY_BODY: Body = { content: '', embeds: [], components: [], attachments: [], flags: 0 };

interface Media {
  url: string;
  isPicture: boolean;
  alt?: string;
  spoiler: boolean;
}

/** The text in which a mention pings. */
export function mentionableText({ content, components }: Body): string {
  const displays = flatten(components).flatMap((component) =>
    'content' in component ? component.content : [],
  );
  return [content, ...displays].filter(Boolean).join('\n');
}

export function embedTexts({ author, title, description, fields, footer }: Embed): string[] {
  const fieldTexts = fields?.flatMap(({ name, value }) => [name, value]) ?? [];
  return [author?.name, title, description, ...fieldTexts, footer?.text].map((text) => text ?? '');
}

export function findAttachment({ attachments }: Body, url: string): Attachment | undefined {
  return attachments.findLast(
    (attachment) => url === `attachment://${attachment.name}` || url === attachment.url,
  );
}

export function mediaOf(components: Component[]): Media[] {
  return flatten(components).flatMap((component): Media[] => {
    if ('file' in component)
      return [{ url: component.file.url, isPicture: false, spoiler: component.spoiler ?? false }];
    const pictures = 'items' in component ? component.items : 'media' in component ? [component] : [];
    return pictures.map(({ media, description, spoiler }) => ({
      url: media.url,
      isPicture: true,
      alt: description ?? undefined,
      spoiler: spoiler ?? false,
    }));
  });
}
