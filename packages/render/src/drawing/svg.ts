type Attributes = Record<string, string | number | undefined>;

export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

/** Nothing is escaped here: users' text goes through `text`. */
export function element(name: string, attributes: Attributes, content = ''): string {
  const written = Object.entries(attributes)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => ` ${key}="${value}"`);
  return `<${name}${written.join('')}>${content}</${name}>`;
}

export function rect(box: Box, fill: string, attributes: Attributes = {}): string {
  return element('rect', { ...box, fill, ...attributes });
}

export function circle({ x, y }: Point, r: number, fill: string, attributes: Attributes = {}): string {
  return element('circle', { cx: x, cy: y, r, fill, ...attributes });
}

export function polygon(points: Point[], fill: string, attributes: Attributes = {}): string {
  return element('polygon', { points: pointList(points), fill, ...attributes });
}

export function line(points: Point[], stroke: string, width: number, attributes: Attributes = {}): string {
  return element('polyline', {
    points: pointList(points),
    fill: 'none',
    stroke,
    'stroke-width': width,
    'stroke-linejoin': 'round',
    ...attributes,
  });
}

function pointList(points: Point[]): string {
  return points.map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`).join(' ');
}
