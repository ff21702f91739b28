import { ComponentType as Type } from 'discord.js';
import { marked } from 'marked';
import type { Component } from '../stand-ins/discord/schemas/components.ts';
import type { Entry } from './album.ts';

const STYLE = `
body { margin: 16px; background: #777; font: 15px/1.35 Arial, sans-serif; display: flex; flex-wrap: wrap; gap: 24px }
h1 { font-size: 15px; margin: 0 0 4px; color: #fff }
.pair { display: flex; flex-wrap: wrap; align-items: start }
.phone { box-sizing: border-box; width: 390px; padding: 12px 12px 12px 56px; display: grid; gap: 8px; overflow-wrap: anywhere }
.dark { background: #1c1d23; color: #dbdee1; --box: #383a42; --muted: #9a9fa8 }
.light { background: #fff; color: #2e3035; --box: #e3e5e8; --muted: #5c5e66 }
p, h3, ul, ol, hr { margin: 0 } p + p { margin-top: 1em } ul, ol { padding-left: 22px } img { width: 100%; border-radius: 8px }
small { color: var(--muted); font-size: 12px } code, .chip { background: var(--box); border-radius: 4px; padding: 0 3px }
.spoiler { background: var(--box); outline: 1px dashed var(--muted) }
.row { display: flex; flex-wrap: wrap; gap: 6px }
.button, .field { background: var(--box); border-radius: 8px; padding: 7px 12px; font-size: 14px }
.field { flex: 1 } .disabled { opacity: .5 }
.style1 { background: #5865f2; color: #fff } .style3 { background: #248046; color: #fff } .style4 { background: #da373c; color: #fff }
`;

function escaped(words: string | null | undefined): string {
  return (words ?? '').replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/** Discord's own marks become HTML first. Spoilers are drawn open, in a dashed frame. */
function markdown(content: string): string {
  const withHtml = content
    .replace(/(?<!\\)\|\|(.+?)(?<!\\)\|\|/gs, '<span class="spoiler">$1</span>')
    .replace(/<#\d+>/g, '<span class="chip">#channel</span>')
    .replace(
      /<t:(\d+):\w>/g,
      (_, seconds) => `<span class="chip">${new Date(seconds * 1000).toISOString().slice(11, 16)}</span>`,
    )
    .replace(/^-# (.*)/gm, '<small>$1</small>')
    .replace(/^((?:-|\d+\.) .*)\n(?!-|\d)/gm, '$1\n\n');
  return `<div>${marked.parse(withHtml, { breaks: true, async: false })}</div>`;
}

function drawn(component: Component, pictureFile: string): string {
  switch (component.type) {
    case Type.TextDisplay:
      return markdown(component.content);
    case Type.ActionRow:
      return `<div class="row">${component.components.map((each) => drawn(each, pictureFile)).join('')}</div>`;
    case Type.Button:
      return `<span class="button style${component.style}${component.disabled ? ' disabled' : ''}">${escaped(component.label)}${component.url ? ' ↗' : ''}</span>`;
    case Type.StringSelect:
      return `<span class="field">${escaped(component.options.find((each) => each.default)?.label ?? component.placeholder)} ▾</span>`;
    case Type.ChannelSelect:
      return `<span class="field">${component.default_values?.length ? '#channel' : escaped(component.placeholder)} ▾</span>`;
    case Type.MediaGallery:
      return `<img src="${pictureFile}" alt="${escaped(component.items[0]?.description)}">`;
    case Type.File:
      return `<span class="field">📄 ${escaped(component.file.url.replace('attachment://', ''))}</span>`;
    case Type.Separator:
      return '<hr>';
    default:
      throw new Error(`The gallery cannot draw a ${Type[component.type]} yet.`);
  }
}

function body({ title, shown }: Entry): string {
  if (!('title' in shown)) return shown.components.map((each) => drawn(each, pictureName(title))).join('');
  const fields = shown.components.map((part) =>
    part.type === Type.Label && part.component.type === Type.TextInput
      ? `<b>${escaped(part.label)}</b><small class="field">${escaped(part.component.placeholder)}</small>`
      : '',
  );
  return `<h3>${escaped(shown.title)}</h3>${fields.join('')}`;
}

export function pictureName(title: string): string {
  return `${title.toLowerCase().match(/\w+/g)?.join('-')}.png`;
}

export function page(entries: Entry[]): string {
  const sections = entries.map((entry) => {
    const content = body(entry) + (entry.isPrivate ? '<small>Only you can see this</small>' : '');
    const phones = ['dark', 'light'].map((theme) => `<div class="phone ${theme}">${content}</div>`);
    return `<section><h1>${escaped(entry.title)}</h1><div class="pair">${phones.join('')}</div></section>`;
  });
  return `<!doctype html><meta charset="utf-8"><title>Blunderdeck's messages</title><style>${STYLE}</style>\n${sections.join('\n')}\n`;
}
