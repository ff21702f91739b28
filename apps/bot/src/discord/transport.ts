import { DiscordAPIError, MessageFlags, type RawFile, RESTJSONErrorCodes } from 'discord.js';
import type { Screen } from '../layout/screen.ts';

/** The body and files of a message. It pings nobody, and as an edit it replaces the earlier files. */
export function toRequest({ components, files }: Screen, flags = 0): { body: object; files: RawFile[] } {
  return {
    body: {
      components,
      flags: MessageFlags.IsComponentsV2 | flags,
      allowed_mentions: { parse: [] },
      attachments: files.map(({ name, description }, id) => ({ id, filename: name, description })),
    },
    files: files.map(({ name, data }) => ({ name, data })),
  };
}

export function hasCode(error: unknown, ...codes: number[]): boolean {
  return error instanceof DiscordAPIError && codes.includes(Number(error.code));
}

/** Trying again will not help: the channel is gone, or closed to the bot. */
export function isShutOut(error: unknown): boolean {
  const { UnknownChannel, MissingAccess, MissingPermissions, ThreadLocked, InvalidActionOnArchivedThread } =
    RESTJSONErrorCodes;
  return hasCode(
    error,
    UnknownChannel,
    MissingAccess,
    MissingPermissions,
    ThreadLocked,
    InvalidActionOnArchivedThread,
  );
}
