// Turns a request into a malformed one, in one place: its body, its path, its query or its headers.
import { Buffer } from 'node:buffer';
import { NUL } from './wire.js';

/** JSON that no JavaScript value gives. */
class Verbatim {
  constructor(text) {
    this.text = text;
  }
}

const nested = (open, close, depth) => new Verbatim(`${open.repeat(depth)}1${close.repeat(depth)}`);

const TEXTS = [
  ...['', ' ', '\0', 'a\0b', '\ud800', 'a\udfffb', '\uffff', '\u202e', '\u0001', '\r\n', 'x'.repeat(5000)],
  ...['null', 'undefined', 'NaN', 'true', '__proto__', 'constructor', 'toString', 'length', '.champion', '..'],
  ...["'; --", '%', '\\', '${1}', '</svg>', '-1', '0', '1.5', '0x10', '1e400', '2147483648', '9'.repeat(30)],
  ...['0000-00-00T00:00:00Z', '0000-01-01T00:00:00Z', '2026-02-30T25:00:00Z', '2026-02-30', '2026-W10', '2026-066'],
  ...['+275761-01-01T00:00:00Z', '2026-03-07T18:20:00+23:59', '00000000-0000-0000-0000-000000000000'],
];
const NUMBERS = [-1, 0, 0.5, 1e-320, 2 ** 15, 2 ** 31, -(2 ** 31) - 1, 2 ** 53, 1e21, 1e308, -1e308];
const VERBATIM = ['1e999', '-1e999', '-0', '9'.repeat(400), '{"__proto__":{"a":1}}', '{"constructor":1}'];
const SHAPES = [null, true, false, [], {}, [null], [[]], [{}], [[{}]], { length: 1e9 }, { 0: 'a' }, ['a', 1]];
const NESTS = [14, 17, 30_000].flatMap((depth) => [nested('[', ']', depth), nested('{"a":', '}', depth)]);
const VALUES = [TEXTS, NUMBERS, SHAPES, SHAPES, VERBATIM.map((text) => new Verbatim(text)), NESTS];

const ESCAPES = ['%00', 'a%00', '%ED%A0%80', '%FF', '%C0%AF', '%', '%zz', '%2F', '%2E%2E', NUL, 'x'.repeat(20_000)];
const HEADERS = ['authorization', 'idempotency-key', 'if-match', 'if-none-match', 'accept', 'accept-language'];
const MORE_HEADERS = ['content-type', 'content-encoding', 'last-event-id', 'origin', 'range', 'cookie'];
const HEADER_VALUES = [
  ...['', '*', '"', '""', '"0"', 'W/"1"', '"1", "2"', `"${'9'.repeat(30)}"`, '-1', '2147483648', '1e999', '1.5'],
  ...['\xff\xfe', '\xed\xa0\x80', `a${NUL}b`, 'x'.repeat(256), 'x'.repeat(20_000), ';q=;;,', '*;q=0', 'es;q=NaN'],
  ...['Bearer', 'Bearer \xf1', 'Bearer a b', 'Basic YTpi', 'constructor', '__proto__', 'gzip', 'bytes=0-1'],
  ...['multipart/form-data', 'multipart/form-data; boundary=', 'multipart/form-data; boundary=x', 'text/csv'],
  ...['image/svg+xml', 'text/html', 'application/json; charset=utf-16'],
];

export function jsonOf(value) {
  if (value instanceof Verbatim) return value.text;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value ?? null);
  if (Array.isArray(value)) return `[${value.map(jsonOf).join(',')}]`;
  const fields = Object.entries(value).filter(([, child]) => child !== undefined);
  return `{${fields.map(([key, child]) => `${JSON.stringify(key)}:${jsonOf(child)}`).join(',')}}`;
}

/** Each value under `parent`, at any depth, as its holder and its key there. */
export function placesIn(parent) {
  if (typeof parent !== 'object' || parent === null || parent instanceof Verbatim) return [];
  return Object.keys(parent).flatMap((key) => [[parent, key], ...placesIn(parent[key])]);
}

export function spoilerOf({ below, oneIn, any }) {
  const escaped = () => (oneIn(3) ? any(ESCAPES) : encodeURIComponent(any(TEXTS).toWellFormed()));

  function json(request) {
    const [holder, key] = (!oneIn(25) && any(placesIn(request.json))) || [request, 'json'];
    const was = holder[key];
    const how = below(12);
    if (how === 0) delete holder[key];
    else if (how === 1) holder[key] = Array(any([1, 2, 300])).fill(Array.isArray(was) ? was[0] : was);
    else if (how === 2 && holder !== request && !Array.isArray(holder)) holder[any(TEXTS)] = was;
    else if (how < 6 && typeof was === 'string') holder[key] = any(TEXTS);
    else if (how < 6 && typeof was === 'number') holder[key] = any(NUMBERS);
    else holder[key] = any(any(VALUES));
  }

  function bytes(request) {
    const whole = Buffer.from(request.bytes ?? jsonOf(request.json));
    const at = below(whole.length);
    const inserted = Buffer.from(
      any(['\0', '\xff', '\xed\xa0\x80', '<', '"', '&#0;', ',', '\n', '9'.repeat(30)]),
      'latin1',
    );
    request.bytes = Buffer.concat([
      whole.subarray(0, at),
      ...(oneIn(3) ? [] : [inserted, whole.subarray(at + below(2))]),
    ]);
  }

  function path({ params }) {
    const name = any(Object.keys(params));
    params[name] = any([escaped(), escaped(), `${params[name]}${escaped()}`, params[name].toUpperCase()]) || '%20';
  }

  function query(request, names) {
    const name = oneIn(8) ? escaped() : any(names);
    const given = request.query.filter(([key]) => key !== name || oneIn(3));
    request.query = [...given, [oneIn(10) ? `${name}[a]` : name, escaped()]];
  }

  function header({ headers }) {
    headers[any(oneIn(3) ? MORE_HEADERS : HEADERS)] = any(HEADER_VALUES);
  }

  /** Gives the part that it spoilt. With `keepsShape`, a body stays JSON that can be inspected before it is sent. */
  return function spoil(request, { queryNames, keepsShape }) {
    const hasBody = 'json' in request || 'bytes' in request;
    if (hasBody && oneIn(100)) request.oversize = true;
    else if (hasBody && !oneIn(4)) (request.bytes || (!keepsShape && oneIn(12)) ? bytes : json)(request);
    else {
      const part = any([query, header, ...(Object.keys(request.params).length > 0 ? [path] : [])]);
      part(request, queryNames);
      return part.name;
    }
    return 'body';
  };
}
