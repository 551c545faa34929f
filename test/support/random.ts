// What seeded random battles are made of.
import fc from 'fast-check';
import { hero, SOLDIER, troops } from './table.js';

export const army = () => [
  hero('lord', { general: true, profile: { attacks: 3, strength: 5, leadership: 9 } }),
  hero('bearer', { battleStandard: true, magicResistance: 1 }),
  hero('mage', {
    wizardLevel: 3,
    dispelScrolls: 1,
    spells: [
      { name: 'Bolt', castingValue: 5, target: 'enemy', hits: { dice: '2D6', strength: 4 } },
      { name: 'Shell', castingValue: 4, target: 'friend', remainsInPlay: true },
      { name: 'Gale', castingValue: 6, target: 'area', hits: { dice: 'D3', strength: 3 } },
    ],
  }),
  hero('rider', { rides: 4, profile: { attacks: 2 } }),
  troops('beast', {
    models: 1,
    troopType: 'monster',
    traits: ['causes-terror'],
    profile: { wounds: 4, attacks: 3, strength: 5 },
  }),
  troops('spears', { models: 16, standard: true, musician: true, weapons: ['spear'], armour: ['shield'], points: 145 }),
  troops('bows', { models: 6, standard: true, missileWeapons: ['bow'], traits: ['scouts'] }),
  troops('horse', {
    models: 5,
    troopType: 'cavalry',
    standard: true,
    weapons: ['lance'],
    companions: [{ name: 'steed', count: 1, profile: { ...SOLDIER, movement: 8 } }],
  }),
];

export type Random = (below: number) => number;

/** Any value that a schema allows, which the rules may still refuse. */
export function fill(schema: any, random: Random): any {
  if (schema.enum) return schema.enum[random(schema.enum.length)];
  if (schema.type === 'boolean') return random(2) === 0;
  if (schema.type === 'string') return schema.pattern ? 'D6' : `Name ${random(3)}`;
  if (schema.type === 'array')
    return Array.from({ length: (schema.minItems ?? 0) + random(2) }, () => fill(schema.items, random));
  if (schema.type !== 'object') return Math.max(schema.minimum, Math.min(schema.maximum, random(7)));
  const fields = Object.entries(schema.properties).filter(
    ([name]) => schema.required.includes(name) || random(3) === 0,
  );
  return Object.fromEntries(fields.map(([name, field]) => [name, fill(field, random)]));
}

export function seeded(seed: number): Random {
  const numbers = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: 5000 });
  let drawn = 0;
  return (below) => numbers[drawn++ % numbers.length]! % below;
}
