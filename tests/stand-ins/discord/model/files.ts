import { extname } from 'node:path';
import type { World } from '../world.ts';

/** A file that a user sends. */
export interface Upload {
  name: string;
  data: string | Uint8Array;
}

export interface Attachment {
  id: string;
  name: string;
  bytes: Buffer;
  size: number;
  url: string;
  contentType?: string;
  alt?: string;
  expiresAt: number;
}

const LINK_LIFETIME_MS = 24 * 60 * 60 * 1000;
const CONTENT_TYPES: Record<string, string> = {
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.pgn': 'application/x-chess-pgn',
  '.txt': 'text/plain; charset=utf-8',
  '.json': 'application/json; charset=utf-8',
};

export function storeFile(world: World, upload: Upload, { keepBytes = true } = {}): Attachment {
  const id = world.newId();
  // Discord rewrites other characters, which breaks an attachment:// reference to the original name.
  const name = upload.name.replace(/[^\w.-]/g, '_');
  const expiresAt = world.time + LINK_LIFETIME_MS;
  const attachment = {
    id,
    name,
    bytes: Buffer.from(keepBytes ? upload.data : ''),
    size: Buffer.byteLength(upload.data),
    url: `${world.origin}/attachments/${id}/${name}?ex=${Math.floor(expiresAt / 1000).toString(16)}`,
    contentType: CONTENT_TYPES[extname(name).toLowerCase()],
    expiresAt,
  };
  world.attachments.set(id, attachment);
  return attachment;
}
