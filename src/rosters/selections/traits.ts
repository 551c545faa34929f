import { say } from '../../engine/text.js';
import { TRAITS, type Trait } from '../../rules/sixth-edition/traits.js';
import type { Reading } from './reading.js';
import { isModel, type Rule, type Selection } from './selection.js';
import { bare, meaningOf, says, TRAIT_NAMES, WORDS } from './vocabulary.js';

export const traitNamed = (name: string): Trait | undefined => meaningOf(TRAIT_NAMES, bare(name));

/** "Scouts (Huntsmen only)", or a text about paying for it: printed on the unit, but for an option. */
const isForOption = ({ name, text }: Rule): boolean => name.includes('(') || says(WORDS.onlyIfBought, text);

/** Break tests are taken unasked, so this trait is also looked for in the text of rules of another name ("Swarm"). */
function readUnbreakable(reading: Reading, rules: Rule[]): boolean {
  const claims = rules.flatMap((rule) => {
    const sentence = rule.text.split('.').find((each) => says(WORDS.isUnbreakable, each));
    return sentence ? { name: rule.name, plain: !isForOption(rule) && !says(WORDS.condition, sentence) } : [];
  });
  const claim = claims.find(({ plain }) => plain) ?? claims[0];
  if (!claim) return false;
  const { name, plain } = claim;
  const message = plain
    ? say(
        `read as unbreakable, from the text of its rule "${name}".`,
        `se lee como inmune a desmoralización, por el texto de su regla "${name}".`,
      )
    : say(
        `its rule "${name}" makes it unbreakable only at times, which is not applied.`,
        `su regla "${name}" solo a veces la hace inmune a desmoralización, y no se aplica.`,
      );
  reading.warn(plain ? 'read-from-item' : 'trait-not-applied', 'traits', message, name);
  return plain;
}

export function readTraits(reading: Reading, kit: Selection[]): Trait[] {
  const traits = new Set<Trait | undefined>();
  const doubtful: Rule[] = [];
  for (const selection of kit) {
    const bought = selection !== reading.root && !isModel(selection);
    if (bought && traitNamed(selection.name)) {
      traits.add(traitNamed(selection.name));
      reading.understood.add(selection);
    }
    for (const rule of selection.rules.filter(({ name }) => traitNamed(name))) {
      // A magic item links the rules that its text mentions, whether it grants them or guards against them.
      if (bought ? says(WORDS.magicItems, selection.group) : isForOption(rule)) doubtful.push(rule);
      else traits.add(traitNamed(rule.name));
    }
  }
  const ownRules = kit.filter((it) => it === reading.root || isModel(it)).flatMap(({ rules }) => rules);
  const otherRules = ownRules.filter(({ name }) => !traitNamed(name));
  if (!traits.has('unbreakable') && readUnbreakable(reading, otherRules)) traits.add('unbreakable');
  for (const name of new Set(doubtful.map((rule) => rule.name))) {
    if (traits.has(traitNamed(name))) continue;
    const message = say(
      `the rule "${name}" may be for an option or an item rather than the unit, and is not applied.`,
      `la regla "${name}" puede ser de una opción o un objeto y no de la unidad, y no se aplica.`,
    );
    reading.warn('trait-not-applied', 'traits', message, name);
  }
  return TRAITS.filter((trait) => traits.has(trait));
}
