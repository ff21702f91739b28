import { type Coach, mentionsAGame, type Wanted, wantedInFile, wantedInText } from '@blunderdeck/coach';
import { MAX_GAMES, MAX_PGN_BYTES, Refusal } from '@blunderdeck/engine/game';
import type { Attachment, Message } from 'discord.js';

export async function wantedInAttachment(coach: Coach, { url, size }: Attachment): Promise<Wanted[]> {
  if (size > MAX_PGN_BYTES) {
    throw new Refusal(
      'too-large',
      `That file is over the limit of ${MAX_PGN_BYTES / 2 ** 20} MB. Send a smaller part of it.`,
    );
  }
  return wantedInFile(coach, url);
}

/** Discord turns a long paste into a text file, so one is read too, but it counts only if it holds a game. */
async function wantedInTextFile(coach: Coach, attachment: Attachment): Promise<Wanted[]> {
  const wanted = await wantedInAttachment(coach, attachment).catch((error) => {
    if (error instanceof Refusal) return [];
    throw error;
  });
  return wanted.some(({ kind }) => kind === 'pgn') ? wanted : [];
}

/** The games in a message's text and files, or in those of the message that it forwards. */
export async function wantedInMessage(coach: Coach, message: Message): Promise<Wanted[]> {
  const wanted: Wanted[] = [];
  for (const { content, attachments } of [message, ...message.messageSnapshots.values()]) {
    wanted.push(...(await wantedInText(content)));
    for (const attachment of attachments.values()) {
      if (/\.pgn$/i.test(attachment.name)) wanted.push(...(await wantedInAttachment(coach, attachment)));
      if (/\.txt$/i.test(attachment.name)) wanted.push(...(await wantedInTextFile(coach, attachment)));
      if (wanted.length > MAX_GAMES)
        throw new Refusal('too-many-games', `Send at most ${MAX_GAMES} games at a time.`);
    }
  }
  return wanted;
}

/** A quick look that spares ordinary chat any trip to the database. */
export function mayHoldAGame(message: Message): boolean {
  return [message, ...message.messageSnapshots.values()].some(
    ({ content, attachments }) =>
      mentionsAGame(content) || attachments.some(({ name }) => /\.(pgn|txt)$/i.test(name)),
  );
}
