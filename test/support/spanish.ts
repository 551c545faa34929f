// Finds English in what should be Spanish.
import ts from 'typescript';
import { callsIn, type Found } from './source.js';

export interface Saying extends Omit<Found, 'node'> {
  en: ts.Expression;
  es: ts.Expression;
}

let found: Saying[] | undefined;

/** Every `say(en, es)` in the source. */
export function sayings() {
  return (found ??= callsIn('say(').flatMap(({ node, where }) =>
    ts.isCallExpression(node) && node.expression.getText() === 'say' && node.arguments.length === 2
      ? { where, en: node.arguments[0]!, es: node.arguments[1]! }
      : [],
  ));
}

/** The words that an expression can put on the page, with `0` where a value goes. */
export function wordingOf(node: ts.Node): string {
  if (ts.isStringLiteralLike(node)) return node.text;
  if (ts.isConditionalExpression(node)) return `${wordingOf(node.whenTrue)} ${wordingOf(node.whenFalse)}`.trim();
  if (!ts.isTemplateExpression(node)) return '';
  const spans = node.templateSpans.map(({ expression, literal }) => `${wordingOf(expression) || 0}${literal.text}`);
  return node.head.text + spans.join('');
}

/** What is to be typed as it stands is no translator's business: quoted values, paths, flags and names of fields. */
const VERBATIM = /"[^"]*"|`[^`]*`|\S*\/\w\S*|--?[a-z][\w-]*(?<=\s-\S+)|\b[a-z]+[A-Z.]\w+/g;

/** Names, and the special rules of Kings of War, which Spanish players say in English. */
const BORROWED = /Kings of War|(The )?Old World( Builder)?|New Recruit|Crushing Strength|Thunderous Charge/g;

export function wordsIn(text: string): string[] {
  const prose = text.replace(BORROWED, ' ').replace(VERBATIM, ' ');
  return prose.toLowerCase().match(/\p{L}{2,}/gu) ?? [];
}

/** Common in English, and not words of Spanish. */
const ENGLISH = new Set(
  `the of and or is are was be been not must cannot can may have it its this that these with without for from to in on
  at by as an if than there which who what you your only no-one each every any none yet already unit units side player
  battle turn roll points wounds spell wizard list name`.split(/\s+/),
);

export const plainEnglishIn = (text: string) => wordsIn(text).filter((word) => ENGLISH.has(word));

let english: Set<string> | undefined;

/** Stricter, for text made at run time: any word that the source has in English and never in Spanish, and any id. */
export function englishIn(text: string): string[] {
  if (!english) {
    const spanish = new Set(sayings().flatMap(({ es }) => wordsIn(wordingOf(es))));
    const words = sayings().flatMap(({ en }) => wordsIn(wordingOf(en)));
    english = new Set([...ENGLISH, ...words.filter((word) => !spanish.has(word))]);
  }
  const ids = text.replace(VERBATIM, ' ').match(/\b[a-z]{2,}(-[a-z]+)+\b/g) ?? [];
  return [...wordsIn(text).filter((word) => english!.has(word)), ...ids];
}
