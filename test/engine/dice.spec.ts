import { seededDice, seedHashOf } from '../../src/engine/dice.js';

const SEED = 'ab'.repeat(32);
const die = seededDice(SEED);

// The expected values were worked out with Python's hmac and hashlib, from docs/fairness.md.
test('faces and the seed hash follow the published encoding', () => {
  expect(Array.from({ length: 10 }, (_, draw) => die(draw, 6))).toEqual([5, 1, 4, 1, 6, 4, 3, 2, 6, 6]);
  expect(seedHashOf(SEED)).toBe('9a2db2e23f1504cd056606553ac049c5e718e8f9ce9233876df1a7a1821af885');
});

test('a word that would favour the low faces is passed over', () => {
  // A die so large that a quarter of all words are. Draw 1 begins 3530779434, 673515024.
  expect(die(1, 3 * 2 ** 30)).toBe(673_515_025);
});

test('pairs of dice are uniform', () => {
  const counts = Array.from({ length: 36 }, () => 0);
  for (let pair = 0; pair < 7200; pair++) counts[(die(2 * pair, 6) - 1) * 6 + die(2 * pair + 1, 6) - 1]! += 1;
  const chiSquared = counts.reduce((total, count) => total + (count - 200) ** 2 / 200, 0);
  // The 0.1% point for 35 degrees of freedom.
  expect(chiSquared).toBeLessThan(66.6);
});
