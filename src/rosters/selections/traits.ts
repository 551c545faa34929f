import { say } from '../../engine/text.js';
import { TRAITS, type Trait } from '../../rules/sixth-edition/army.js';
import type { Reading } from './reading.js';
import { isModel, type Rule, type Selection } from './selection.js';
import { bare, meaningOf, says, TRAIT_NAMES, WORDS } from './vocabulary.js';

export const traitNamed = (name: string): Trait | undefined => meaningOf(TRAIT_NAMES, bare(name));

/** "Scouts (Huntsmen only)", or a text about paying for it: printed on the unit, but for an option. */
const isForOption = ({ name, text }: Rule): boolean => name.includes('(') || says(WORDS.onlyIfBought, text);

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
