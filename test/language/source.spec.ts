// Every `say(en, es)` in the source, read without running it.
import ts from 'typescript';
import { englishIn, plainEnglishIn, sayings, wordingOf, wordsIn, type Saying } from '../support/spanish.js';

/** The same in both languages. */
const SHARED = new Set([
  'club',
  'terror',
  'total',
  'error',
  'headstrong',
  'piercing',
  'webhook',
  'script',
  'skaven',
  'goblin',
  'general',
]);

const faultsOf = (isFaulty: (saying: Saying) => unknown) =>
  sayings()
    .filter(isFaulty)
    .map(({ where, es }) => `${where} ${es.getText()}`);

/** The names that an expression reads, with the language that it picks from each. */
function valuesIn(node: ts.Node): string[] {
  if (ts.isIdentifier(node)) return [node.text];
  if (ts.isStringLiteral(node) && /^e[ns]$/.test(node.text) && !ts.isConditionalExpression(node.parent))
    return [node.text];
  if (ts.isConditionalExpression(node)) return [node.whenTrue, node.whenFalse].flatMap(valuesIn);
  return node.getChildren().flatMap(valuesIn);
}

test('the checks know English when they see it', () => {
  expect(sayings().length).toBeGreaterThan(1000);
  expect(plainEnglishIn('Falta the "name" de `dice` en /to y onTable')).toEqual(['the']);
  expect(englishIn('Deshacer la acción 16 (pick-place), con Shield')).toEqual([
    'pick',
    'place',
    'shield',
    'pick-place',
  ]);
});

test('no Spanish is empty where the English has words', () => {
  expect(faultsOf(({ en, es }) => wordingOf(en).trim() && ts.isStringLiteralLike(es) && !es.text.trim())).toEqual([]);
});

test('no Spanish is a copy of the English', () => {
  const copied = ({ en, es }: Saying) =>
    wordingOf(en) === wordingOf(es) && wordsIn(wordingOf(es)).some((word) => !SHARED.has(word));
  expect(faultsOf(copied)).toEqual([]);
});

test('no Spanish has English in it', () => {
  expect(faultsOf(({ es }) => plainEnglishIn(wordingOf(es)).length)).toEqual([]);
});

test("neither language takes a part of the other's", () => {
  expect(faultsOf(({ en, es }) => valuesIn(es).includes('en') || valuesIn(en).includes('es'))).toEqual([]);
});

test('Spanish leaves out no value that English gives', () => {
  const leavesOut = ({ en, es }: Saying) => {
    if (!ts.isTemplateExpression(en)) return false;
    const given = new Set(es.getText().match(/\w+/g));
    return valuesIn(en).some((name) => !given.has(name === 'en' ? 'es' : name));
  };
  expect(faultsOf(leavesOut)).toEqual([]);
});
