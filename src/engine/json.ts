// Every event is copied and hashed, which the built-in ways and the `canonicalize` package do about three times more slowly.

const isLeftOut = (value: unknown): boolean => value === undefined || typeof value === 'function';

/** What plain data comes back as once it has been stored as JSON. */
export function asStored<Value>(value: Value): Value {
  if (typeof value === 'number') return (Number.isFinite(value) ? value + 0 : null) as Value;
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) {
    const items: unknown[] = [];
    for (const item of value as unknown[]) items.push(isLeftOut(item) ? null : asStored(item));
    return items as Value;
  }
  const copy = {} as Value;
  for (const key in value) {
    const item = value[key];
    if (isLeftOut(item)) continue;
    // Assigning to `__proto__` would set the prototype.
    if (key === '__proto__') return JSON.parse(JSON.stringify(value)) as Value;
    copy[key] = asStored(item);
  }
  return copy;
}

// eslint-disable-next-line no-control-regex
const NEEDS_ESCAPES = /["\\\x00-\x1f\ud800-\udfff]/;

const quoted = (text: string): string => (NEEDS_ESCAPES.test(text) ? JSON.stringify(text) : `"${text}"`);

/** An insertion sort: objects have few keys. */
function sortedKeys(object: object): string[] {
  const keys = Object.keys(object);
  if (keys.length > 64) return keys.sort();
  for (let next = 1; next < keys.length; next++) {
    const key = keys[next] as string;
    let place = next;
    for (; place > 0 && (keys[place - 1] as string) > key; place--) keys[place] = keys[place - 1] as string;
    keys[place] = key;
  }
  return keys;
}

/** JSON data in the canonical form of RFC 8785. */
export function canonical(value: unknown): string {
  if (typeof value === 'string') return quoted(value);
  if (typeof value !== 'object' || value === null) return String((value as number | boolean | undefined) ?? null);
  let text = '';
  if (Array.isArray(value)) {
    for (const item of value) text += text ? `,${canonical(item)}` : canonical(item);
    return `[${text}]`;
  }
  for (const key of sortedKeys(value)) {
    const item = (value as Record<string, unknown>)[key];
    if (item !== undefined) text += `${text ? ',' : ''}${quoted(key)}:${canonical(item)}`;
  }
  return `{${text}}`;
}
