import type { Channel, Message, Server, User } from '../../stand-ins/discord/index.ts';
import { tap } from '../gestures.ts';
import { MISSED_MATE } from './lessons.ts';
import { practice } from './practice.ts';

export const MONDAY = 1;

/** One try, which is the whole of a one-card plan. */
export async function practise(player: User, where: Channel = player.dm): Promise<string> {
  return tap(player, await player.run(where, '/puzzle').waitFor('Puzzle 1'), 'Solution');
}

export async function regular(club: Server, name: string): Promise<User> {
  const player = club.addMember(name);
  await practice.deal(player, MISSED_MATE);
  await practise(player, club.general);
  return player;
}

export function rowsOf({ text }: Message): string[] {
  return [...text.matchAll(/^\*\*(\d+\.)\*\* (.*) · ([^\s]+)/gm)].map((found) => found.slice(1).join(' '));
}
