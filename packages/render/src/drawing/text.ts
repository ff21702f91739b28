import anyAscii from 'any-ascii';
import { type Face, hasGlyphs, textWidth } from './fonts.ts';
import { element, type Point } from './svg.ts';
import { THEME } from './theme.ts';

/** More than fits on any line, so that a huge name costs no more than a long one. */
const MAX_CHARACTERS = 200;
/** Text that is too wide shrinks this far before it is cut. */
const SMALLEST_SHARE = 0.8;
/** A capital's height, as a share of the font size. */
const CAP_HEIGHT = 0.73;
const INVISIBLE = /[\p{C}\p{Default_Ignorable_Code_Point}]/gu;
/** No script stacks more than two marks on a letter; more would spill over the lines around it. */
const STACKED_MARKS = /(\p{M}{2})\p{M}+/gu;
const segmenter = new Intl.Segmenter();

interface TextStyle extends Face {
  fill?: string;
  anchor?: 'start' | 'middle' | 'end';
  maxWidth?: number;
}

/** One line, centred on `y`. Safe for any string. */
export function text(content: string, { x, y }: Point, style: TextStyle): string {
  const { shown, size } = fit(drawable(content), style);
  const attributes = {
    x,
    y: y + (size * CAP_HEIGHT) / 2,
    'font-size': size,
    'font-weight': style.bold ? 'bold' : undefined,
    'text-anchor': style.anchor,
    fill: style.fill ?? THEME.text,
  };
  return element(
    'text',
    attributes,
    shown.replace(/[<>&]/g, (character) => `&#${character.charCodeAt(0)};`),
  );
}

/** Users' text on one line with nothing invisible in it, cut to `maxLength` UTF-16 units. */
export function plainText(content: string, maxLength: number = MAX_CHARACTERS): string {
  const plain = content
    .replace(/\s+/g, ' ')
    .replace(INVISIBLE, '')
    .replace(STACKED_MARKS, '$1')
    .normalize()
    .trim();
  return plain.length > maxLength ? `${plain.slice(0, maxLength - 1).replace(INVISIBLE, '')}…` : plain;
}

/** Spells in Latin letters whatever the font lacks: 丁立人 becomes DingLiRen. Missing emoji are left out. */
export function drawable(content: string): string {
  const plain = plainText(content);
  if (hasGlyphs(plain)) return plain;
  const spell = (character: string): string => (hasGlyphs(character) ? character : anyAscii(character));
  const withoutEmoji = plain.replace(/[\p{Extended_Pictographic}\p{Emoji_Modifier}]/gu, (emoji) =>
    hasGlyphs(emoji) ? emoji : '',
  );
  return plainText([...(withoutEmoji.trim() || plain)].map(spell).join(''));
}

function fit(content: string, style: TextStyle): { shown: string; size: number } {
  const { maxWidth } = style;
  if (maxWidth === undefined) return { shown: content, size: style.size };
  const share = Math.min(1, maxWidth / textWidth(content, style));
  if (share >= SMALLEST_SHARE) return { shown: content, size: style.size * share };

  const face = { ...style, size: style.size * SMALLEST_SHARE };
  let room = maxWidth - textWidth('…', face);
  let shown = '';
  for (const { segment } of segmenter.segment(content)) {
    room -= textWidth(segment, face);
    if (room < 0) break;
    shown += segment;
  }
  return { shown: `${shown.trimEnd()}…`, size: face.size };
}
