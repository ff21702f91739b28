import { z } from 'zod';
import { flag, topComponent } from './components.ts';

export const MAX_FILES = 10;
export const MAX_FILE_BYTES = 10 * 1024 * 1024;

const upTo = (length: number): z.ZodType<string | null | undefined> => z.string().max(length).nullish();

const embed = z.looseObject({
  title: upTo(256).optional(),
  description: upTo(4096).optional(),
  author: z.looseObject({ name: upTo(256) }).nullish(),
  footer: z.looseObject({ text: upTo(2048) }).nullish(),
  image: z.object({ url: z.string() }).nullish(),
  fields: z
    .array(z.looseObject({ name: upTo(256), value: upTo(1024) }))
    .max(25)
    .nullish(),
});

const allowedMentions = z
  .object({
    parse: z.array(z.enum(['users', 'roles', 'everyone'])).nullish(),
    users: z.array(z.string()).max(100).nullish(),
    roles: z.array(z.string()).max(100).nullish(),
    replied_user: flag,
  })
  .refine(
    (allowed) => !allowed.parse?.some((kind) => kind !== 'everyone' && allowed[kind]?.length),
    'A kind of mention cannot be both parsed and listed',
  );

/** The body of a send or an edit. The rules that span fields apply to the message that results. */
export const messagePayload = z.object({
  content: z.string().max(2000).nullish(),
  embeds: z.array(embed).max(10).nullish(),
  components: z.array(topComponent).nullish(),
  attachments: z
    .array(
      z.object({
        id: z.coerce.string(),
        filename: z.string().nullish(),
        description: z.string().max(1024).nullish(),
      }),
    )
    .max(MAX_FILES)
    .nullish(),
  flags: z.int().nullish(),
  allowed_mentions: allowedMentions.nullish(),
  message_reference: z.object({ message_id: z.string(), fail_if_not_exists: flag }).nullish(),
  nonce: z.union([z.string().max(25), z.int()]).nullish(),
  enforce_nonce: flag,
});

export type MessagePayload = z.infer<typeof messagePayload>;
export type Embed = z.infer<typeof embed>;
export type AllowedMentions = z.infer<typeof allowedMentions>;
