import { RESTJSONErrorCodes as Code, ComponentType, MessageFlags } from 'discord.js';
import { type Body, embedTexts, findAttachment, mediaOf } from '../model/body.ts';
import { type Attachment, storeFile } from '../model/files.ts';
import { allDifferent, flatten, MAX_TEXT } from '../schemas/components.ts';
import { MAX_FILE_BYTES, MAX_FILES, type MessagePayload } from '../schemas/message.ts';
import type { World } from '../world.ts';
import { invalidBody, Violation } from './errors.ts';
import type { Call } from './route.ts';

const MAX_COMPONENTS = 40;
const MAX_ROWS = 5;
const MAX_EMBED_TEXT = 6000;
const SETTABLE_FLAGS =
  MessageFlags.SuppressEmbeds | MessageFlags.SuppressNotifications | MessageFlags.IsComponentsV2;
const LASTING_FLAGS = MessageFlags.Ephemeral | MessageFlags.IsComponentsV2;

/** The message that a send or an edit makes of `before`. A field that is left out is kept; a null one is cleared. */
export function compose(world: World, before: Body, payload: MessagePayload, files: Call['files']): Body {
  const body = {
    content: payload.content === undefined ? before.content : (payload.content ?? '').trim(),
    embeds: payload.embeds === undefined ? before.embeds : (payload.embeds ?? []),
    components: payload.components === undefined ? before.components : (payload.components ?? []),
    attachments: attachmentsAfter(world, before, payload, files),
    flags: (before.flags & LASTING_FLAGS) | ((payload.flags ?? before.flags) & SETTABLE_FLAGS),
  };
  const broken = brokenRule(body);
  if (broken) throw invalidBody(broken);
  if (!body.content && body.embeds.length + body.components.length + body.attachments.length === 0) {
    throw new Violation(400, Code.CannotSendAnEmptyMessage, 'Cannot send an empty message');
  }
  return body;
}

function attachmentsAfter(
  world: World,
  before: Body,
  { attachments: listed }: MessagePayload,
  files: Call['files'],
): Attachment[] {
  const unknown = listed?.find(
    ({ id }) => !files.has(id) && !before.attachments.some((old) => old.id === id),
  );
  if (unknown) throw invalidBody(`attachments lists ${unknown.id}, which was not uploaded`);
  const kept = before.attachments.filter(
    (old) => listed === undefined || listed?.some(({ id }) => id === old.id),
  );
  const added = [...files].map(([index, { name, data }]) => {
    if (data.length > MAX_FILE_BYTES)
      throw new Violation(413, Code.RequestEntityTooLarge, 'Request entity too large');
    const { filename, description } = listed?.find(({ id }) => id === index) ?? {};
    const stored = storeFile(world, { name: filename ?? name, data }, { keepBytes: world.options.keepFiles });
    return { ...stored, alt: description ?? undefined };
  });
  return [...kept, ...added];
}

function brokenRule(body: Body): string | undefined {
  const { content, embeds, components, attachments, flags } = body;
  const all = flatten(components);
  const textLength = all.reduce((sum, each) => sum + ('content' in each ? each.content.length : 0), 0);
  const customIds = all.flatMap((each) => ('custom_id' in each && each.custom_id) || []);
  const dangling = [...mediaOf(components), ...embeds.flatMap(({ image }) => image ?? [])].find(
    ({ url }) => url.startsWith('attachment://') && !findAttachment(body, url),
  );

  if (flags & MessageFlags.IsComponentsV2) {
    if (content || embeds.length > 0) return 'a message with Components V2 has no content or embeds';
    if (all.length > MAX_COMPONENTS) return `${all.length} components, and the most is ${MAX_COMPONENTS}`;
    if (textLength > MAX_TEXT) return `${textLength} characters of text, and the most is ${MAX_TEXT}`;
  } else {
    if (components.some(({ type }) => type !== ComponentType.ActionRow))
      return 'these components need the Components V2 flag';
    if (components.length > MAX_ROWS) return `${components.length} rows, and the most is ${MAX_ROWS}`;
    if (embeds.flatMap(embedTexts).join('').length > MAX_EMBED_TEXT)
      return `embeds hold at most ${MAX_EMBED_TEXT} characters`;
  }
  if (!allDifferent(customIds)) return `each custom_id must differ: ${customIds.join(', ')}`;
  if (!allDifferent(all.flatMap(({ id }) => id || []))) return 'each component id must differ';
  if (attachments.length > MAX_FILES)
    return `${attachments.length} attachments, and the most is ${MAX_FILES}`;
  return dangling && `${dangling.url} is not among the attachments`;
}
