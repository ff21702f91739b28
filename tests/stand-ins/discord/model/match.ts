import type { Message } from './message.ts';

/** A piece of the message's text, a pattern for it, or a test of the whole message. */
export type Match = string | RegExp | ((message: Message) => boolean);

/** With no match, any message does that is past "thinking". */
export function matches(message: Message, match: Match | undefined): boolean {
  if (message.deleted || message.loading) return false;
  if (typeof match === 'function') return match(message);
  return match === undefined || contains(message.text, match);
}

export function describeMatch(match: Match | undefined): string {
  if (match === undefined) return 'a message';
  return `a message that matches ${typeof match === 'string' ? JSON.stringify(match) : match}`;
}

/** The one item with exactly this label, or else the one whose label contains it. */
export function pickByLabel<T extends { label: string }>(
  items: T[],
  label: string | RegExp,
  where: () => string,
): T {
  const exact = items.filter((item) => item.label === label);
  const [found, ...others] = exact.length > 0 ? exact : items.filter((item) => contains(item.label, label));
  if (found && others.length === 0) return found;
  throw new Error(`${found ? 'More than one' : 'No'} label matches ${label} among the ${where()}`);
}

function contains(text: string, part: string | RegExp): boolean {
  return typeof part === 'string' ? text.includes(part) : text.search(part) >= 0;
}
