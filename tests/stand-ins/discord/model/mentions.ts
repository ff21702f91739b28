import type { AllowedMentions } from '../schemas/message.ts';
import type { World } from '../world.ts';
import type { User } from './user.ts';

export interface Mentions {
  users: User[];
  roles: string[];
  everyone: boolean;
}

export const MENTION_ANYONE: AllowedMentions = { parse: ['users', 'roles', 'everyone'], replied_user: true };

export function findMentions(
  world: World,
  text: string,
  allowed: AllowedMentions,
  repliedTo?: User,
): Mentions {
  const ids = (pattern: RegExp, kind: 'users' | 'roles'): string[] =>
    [...text.matchAll(pattern)]
      .map(([, id = '']) => id)
      .filter((id) => allowed.parse?.includes(kind) || allowed[kind]?.includes(id));
  const users = ids(/<@!?(\d+)>/g, 'users').flatMap((id) => world.users.get(id) ?? []);
  return {
    users: [...new Set(repliedTo && allowed.replied_user ? [...users, repliedTo] : users)],
    roles: ids(/<@&(\d+)>/g, 'roles'),
    everyone: /@(everyone|here)/.test(text) && (allowed.parse?.includes('everyone') ?? false),
  };
}
