import { THEME } from '../drawing/theme.ts';

export const INKS = {
  light: '#f0d9b5',
  dark: '#b58863',
  movedLight: '#e9e27c',
  movedDark: '#b9a83f',
  black: '#000000',
  white: '#ffffff',
  red: '#d92626',
  green: '#14803c',
  blue: '#1560e0',
  card: THEME.card,
} as const;

/** Ten inks, and five mixes of each of their 45 pairs, make 235 colours: enough for every smooth edge. */
export const MIX_STEPS = 6;

type Rgb = [number, number, number];

const inks = Object.values(INKS).map(toRgb);
const mixes = inks.flatMap((first, index) => inks.slice(index + 1).flatMap((second) => mix(first, second)));
const colours = [...inks, ...mixes];

/** RGB triples. */
export const PALETTE = Uint8Array.from(colours.flat());

/** By the top six bits of each channel; -1 until it is first asked for. */
const nearestIndexes = new Int16Array(1 << 18).fill(-1);

export function nearestIndex(red: number, green: number, blue: number): number {
  const key = ((red >> 2) << 12) | ((green >> 2) << 6) | (blue >> 2);
  // Searching from the key alone keeps a picture the same whatever was drawn before it.
  if (nearestIndexes[key] === -1) nearestIndexes[key] = search([red | 3, green | 3, blue | 3]);
  return nearestIndexes[key] ?? 0;
}

export function inkIndex(ink: keyof typeof INKS): number {
  return Object.keys(INKS).indexOf(ink);
}

function search([red, green, blue]: Rgb): number {
  const distances = colours.map(
    ([r, g, b]) => (r + 1 - red) ** 2 + (g + 1 - green) ** 2 + (b + 1 - blue) ** 2,
  );
  return distances.indexOf(Math.min(...distances));
}

function toRgb(hex: string): Rgb {
  return [...Buffer.from(hex.slice(1), 'hex')] as Rgb;
}

function mix(first: Rgb, second: Rgb): Rgb[] {
  return Array.from({ length: MIX_STEPS - 1 }, (_, step) => {
    const share = (step + 1) / MIX_STEPS;
    return first.map((value, channel) => Math.round(value + ((second[channel] ?? 0) - value) * share)) as Rgb;
  });
}
