import type { StudentName } from '@blunderdeck/present';
import type { APISelectMenuOption } from 'discord.js';
import { button, MOST_OPTIONS, menu, type Part, row } from '../layout/screen.ts';
import { shortened } from '../layout/words.ts';

export function studentOptions(students: StudentName[]): APISelectMenuOption[] {
  return students.map(({ id, name }) => ({ label: shortened(name), value: String(id) }));
}

export function pageOf<Entry>(entries: Entry[], page: number): Entry[] {
  const start = (page * MOST_OPTIONS) % (Math.ceil(entries.length / MOST_OPTIONS) * MOST_OPTIONS);
  return entries.slice(start, start + MOST_OPTIONS);
}

/** A menu of any length. Its one button goes round the pages. */
export function pagedMenu(
  menuId: string,
  placeholder: string,
  options: APISelectMenuOption[],
  page: number,
  idFor: (page: number) => string,
): Part[] {
  const pages = Math.ceil(options.length / MOST_OPTIONS);
  return [
    row(menu(menuId, placeholder, pageOf(options, page))),
    pages > 1 && row(button(`More names (${(page % pages) + 1} of ${pages})`, idFor((page + 1) % pages))),
  ];
}
