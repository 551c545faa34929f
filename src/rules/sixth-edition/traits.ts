/** What a list can say of a unit. Each switches on the special rules in `special/` that name it. */
export const TRAITS = [
  'scouts',
  'skirmishers',
  'fast-cavalry',
  'large-target',
  'causes-fear',
  'causes-terror',
  'immune-to-psychology',
  'unbreakable',
  'immune-to-panic',
  'stubborn',
  'frenzy',
  'hatred',
  'hates-dwarfs',
  'stupidity',
  'killing-blow',
  'poisoned-attacks',
  'flaming-attacks',
  'regeneration',
  'scythes',
  // A people brings its army's rules with it. `greenskin` is for those that are neither Orc nor Goblin.
  'dwarf',
  'skaven',
  'orc',
  'black-orc',
  'goblin',
  'greenskin',
  'animosity',
] as const;
export type Trait = (typeof TRAITS)[number];

export const GREENSKINS: Trait[] = ['orc', 'black-orc', 'goblin', 'greenskin'];
