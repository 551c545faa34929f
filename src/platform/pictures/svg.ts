/** Finished markup. Anything else that goes into an element is text, and is escaped. */
export class Markup {
  constructor(readonly source: string) {}
}

type Attributes = Record<string, string | number | undefined>;
export type Content = Markup | string | number | false | null | undefined | readonly Content[];

/** XML has no way to write most control characters, or the two that are not characters at all. */
function escaped(text: string): string {
  return text.replace(/[\p{Cc}\uFFFE\uFFFF]/gu, ' ').replace(/[<>&"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

export const short = (value: number): string => String(Number(value.toFixed(2)));

export function sourceOf(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (typeof content === 'number') return String(content);
  if (typeof content === 'string') return escaped(content);
  return content ? content.map(sourceOf).join('') : '';
}

export function element(name: string, attributes: Attributes, ...content: Content[]): Markup {
  const written = Object.entries(attributes).flatMap(([key, value]) =>
    value === undefined ? [] : ` ${key}="${typeof value === 'number' ? short(value) : escaped(value)}"`,
  );
  return new Markup(`<${name}${written.join('')}>${sourceOf(content)}</${name}>`);
}

/** Cut to about as many letters of this size as fit in the width. */
export function fitted(text: string, width: number, size: number): string {
  const letters = Array.from(text);
  const most = Math.max(3, Math.floor(width / (size * 0.55)));
  return letters.length <= most ? text : `${letters.slice(0, most - 1).join('')}…`;
}

export function page(width: number, height: number, title: string, ...content: Content[]): string {
  const viewBox = `0 0 ${short(width)} ${short(height)}`;
  return element(
    'svg',
    { xmlns: 'http://www.w3.org/2000/svg', viewBox, width, height, role: 'img', 'font-family': 'sans-serif' },
    element('title', {}, title),
    element('rect', { width, height, fill: '#fff' }),
    content,
  ).source;
}
