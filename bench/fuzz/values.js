// Values that a schema allows, which the rules may still refuse.
const NAMES = [
  'Ana',
  'Bea',
  'Íñigo',
  'ana ',
  'Toll Guard',
  'organiser',
  '龍',
  '🎲',
  '<b>&"\'',
  '=1+1',
  '%_\\',
  '$&',
  '-',
];
const PATTERNED = ['a', 'old-tower', 'D6', '2D6+1', '3', 'd3', '2026-03-07'];
const DATES = ['2026-03-07T18:20:00.000Z', '2025-01-01T00:00:00+01:00', '1970-01-01T00:00:00Z', '9999-12-31T23:59:59Z'];
const UNKNOWN_ID = '00000000-0000-4000-8000-000000000000';
const DEEPEST = 6;

export const resolved = (spec, node) =>
  node?.$ref
    ? resolved(
        spec,
        node.$ref
          .split('/')
          .slice(1)
          .reduce((parent, key) => parent[key], spec),
      )
    : node;

/** `wordFor(name, schema)` gives what a field of that name could refer to, such as a unit or a list, if anything. */
export function valuesOf(spec, { below, oneIn, any }) {
  function number({ type, minimum = -3, maximum = 1000, example }) {
    if (oneIn(12)) return any([minimum, maximum]);
    if (typeof example === 'number' && oneIn(2)) return example;
    const small = type === 'integer' ? below(7) : below(400) / 10;
    return Math.min(maximum, Math.max(minimum, 0) + small);
  }

  function text(schema, name, wordFor) {
    const { format, pattern, maxLength, example } = schema;
    if (format?.startsWith('date')) return any(DATES).slice(0, format === 'date' ? 10 : undefined);
    if (pattern) return any(PATTERNED.filter((each) => new RegExp(pattern).test(each))) ?? example ?? '';
    const word = oneIn(15) ? undefined : wordFor(name, schema);
    if (word !== undefined || format === 'uuid') return word ?? UNKNOWN_ID;
    if (typeof example === 'string' && oneIn(2)) return example;
    return maxLength && oneIn(20) ? any(['ñ', 'W', 'İ', 'ﷺ']).repeat(maxLength) : any(NAMES);
  }

  return function valueOf(node, wordFor, name = '', depth = 0) {
    const schema = resolved(spec, node);
    const inner = (child, key = name) => valueOf(child, wordFor, key, depth + 1);
    const branches = schema.anyOf ?? schema.oneOf ?? schema.allOf;
    if (branches) return valueOf(any(branches), wordFor, name, depth);
    if (schema.enum) return any(schema.enum);
    if ('const' in schema) return schema.const;
    const type = Array.isArray(schema.type) ? schema.type[oneIn(6) ? 1 : 0] : schema.type;
    if (type === 'null') return null;
    if (type === 'boolean') return oneIn(2);
    if (type === 'string') return text(schema, name, wordFor);
    if (type === 'integer' || type === 'number') return number({ ...schema, type });
    if (type === 'array') {
      const { minItems = 0, maxItems = 50, uniqueItems } = schema;
      const wanted = depth < 2 && oneIn(60) ? 200 : oneIn(10) ? 0 : 1 + below(depth < 2 ? 3 : 2);
      const items = Array.from({ length: Math.max(minItems, Math.min(maxItems, wanted)) }, () => inner(schema.items));
      return uniqueItems ? [...new Set(items)] : items;
    }
    const { properties = {}, required = [] } = schema;
    const fields = Object.entries(properties);
    const odds = Math.max(3, Math.ceil(fields.length / 3));
    const given = fields.filter(([key]) => required.includes(key) || (depth < DEEPEST && oneIn(odds)));
    return Object.fromEntries(given.map(([key, child]) => [key, inner(child, key)]));
  };
}
