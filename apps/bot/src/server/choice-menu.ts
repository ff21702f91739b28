import { menu, type Part, row } from '../layout/screen.ts';

/** A menu that shows its current choice. `labels` maps each value to its label. */
export function choiceMenu(customId: string, labels: Record<string, string>, chosen: string): Part {
  const options = Object.entries(labels).map(([value, label]) => ({
    label,
    value,
    default: value === chosen,
  }));
  return row(menu(customId, 'Choose', options));
}
