import { createHmac } from 'node:crypto';
import canonicalize from 'canonicalize';
import fc from 'fast-check';
import { asStored, canonical } from '../../src/engine/json.js';
import { signerOf } from '../../src/engine/sha256.js';

const RUNS = { seed: 10, numRuns: 500 };
const json = fc.jsonValue({ stringUnit: 'binary' });

test('the canonical form is that of the reference library', () => {
  const wide = fc.dictionary(fc.string(), fc.double({ noNaN: true, noDefaultInfinity: true }), { minKeys: 70 });
  fc.assert(
    fc.property(fc.oneof(json, wide), (value) => void expect(canonical(value)).toBe(canonicalize(value))),
    RUNS,
  );
  expect(canonical({ b: [undefined, '', '"\\\n'], a: undefined, 10: -0, 9: 1e21 })).toBe(
    String.raw`{"10":0,"9":1e+21,"b":[null,"","\"\\\n"]}`,
  );
});

test('a copy as stored is what JSON gives back', () => {
  const odd = [{ a: undefined, b: [undefined, NaN, -Infinity, -0], c() {} }, JSON.parse('{"a":1,"__proto__":{"b":2}}')];
  const same = (value: unknown) => void expect(asStored(value)).toEqual(JSON.parse(JSON.stringify(value)));
  odd.forEach(same);
  fc.assert(fc.property(json, same), RUNS);
});

test('signers give HMAC-SHA256 for keys of any length, also by turns', () => {
  const [key, text] = [fc.uint8Array({ maxLength: 130, size: 'max' }), fc.string({ maxLength: 64, size: 'max' })];
  fc.assert(
    fc.property(key, key, text, (first, second, message) => {
      const [one, other] = [signerOf(first), signerOf(second)];
      const expected = [first, second, first].map((each) => createHmac('sha256', each).update(message).digest('hex'));
      expect([one(message), other(message), one(message)]).toEqual(expected);
    }),
    RUNS,
  );
  expect(() => signerOf(new Uint8Array(1))('x'.repeat(65))).toThrow('too long');
});
