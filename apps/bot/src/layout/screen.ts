import type { Animation, Picture } from '@blunderdeck/render';
import {
  type APIActionRowComponent,
  type APIButtonComponent,
  type APIComponentInContainer,
  type APIComponentInMessageActionRow,
  type APIMessageTopLevelComponent,
  type APISelectMenuOption,
  type APIStringSelectComponent,
  ButtonStyle,
  ComponentType,
} from 'discord.js';

/** Discord's limit for a menu. */
export const MOST_OPTIONS = 25;

export interface Upload {
  name: string;
  data: Buffer;
  description?: string;
}

/** A whole message. */
export interface Screen {
  components: APIMessageTopLevelComponent[];
  files: Upload[];
}

/** A piece of a message. Whatever is falsy is left out, so conditions can be written in place. */
export type Part = APIComponentInContainer | { component: APIComponentInContainer; upload: Upload } | Absent;
type Absent = false | undefined | null | '';
type Row = APIActionRowComponent<APIComponentInMessageActionRow>;

export function screen(...parts: Part[]): Screen {
  const present = parts.filter((part) => !!part);
  return {
    components: present.map((part) => ('upload' in part ? part.component : part)),
    files: present.flatMap((part) => ('upload' in part ? [part.upload] : [])),
  };
}

/** Markdown. Anyone's own words go through `literal` first. */
export function text(...lines: (string | Absent)[]): Part {
  const content = lines.filter(Boolean).join('\n');
  return content !== '' && { type: ComponentType.TextDisplay, content };
}

export function say(...lines: (string | Absent)[]): Screen {
  return screen(text(...lines));
}

export function picture(name: string, shown: Picture | Animation): Part {
  const { alt } = shown;
  const item = { media: { url: `attachment://${name}` }, description: alt };
  return {
    component: { type: ComponentType.MediaGallery, items: [item] },
    upload: { name, data: 'gif' in shown ? shown.gif : shown.png, description: alt },
  };
}

export function file(name: string, content: string | Buffer): Part {
  return {
    component: { type: ComponentType.File, file: { url: `attachment://${name}` } },
    upload: { name, data: Buffer.from(content) },
  };
}

export const divider: Part = { type: ComponentType.Separator };

const STYLES = {
  plain: ButtonStyle.Secondary,
  main: ButtonStyle.Primary,
  good: ButtonStyle.Success,
  danger: ButtonStyle.Danger,
} as const;

export function button(
  label: string,
  id: string,
  style: keyof typeof STYLES = 'plain',
  disabled = false,
): APIButtonComponent {
  return { type: ComponentType.Button, style: STYLES[style], label, custom_id: id, disabled };
}

export function linkButton(label: string, url: string): APIButtonComponent {
  return { type: ComponentType.Button, style: ButtonStyle.Link, label, url };
}

export function menu(
  id: string,
  placeholder: string,
  options: APISelectMenuOption[],
  most = 1,
): APIStringSelectComponent {
  return { type: ComponentType.StringSelect, custom_id: id, placeholder, options, max_values: most };
}

export function row(...controls: (APIComponentInMessageActionRow | Absent)[]): Row | undefined {
  const components = controls.filter((control) => !!control);
  return components.length > 0 ? { type: ComponentType.ActionRow, components } : undefined;
}

export function buttonRows(buttons: APIButtonComponent[], inARow: number): Part[] {
  return Array.from({ length: Math.ceil(buttons.length / inARow) }, (_, index) =>
    row(...buttons.slice(index * inARow, (index + 1) * inARow)),
  );
}

/** Nothing when there is one page. */
export function pageButtons(
  page: number,
  pages: number,
  idFor: (page: number) => string,
): APIButtonComponent[] {
  if (pages < 2) return [];
  return [
    button('Previous', idFor(page - 1), 'plain', page === 0),
    button('Next', idFor(page + 1), 'plain', page === pages - 1),
  ];
}

export function withText(shown: Screen, ...lines: (string | Absent)[]): Screen {
  return { ...shown, components: [...shown.components, ...say(...lines).components] };
}
