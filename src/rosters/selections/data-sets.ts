import { say } from '../../engine/text.js';
import { brokenFile, otherGame } from '../refusals.js';
import type { SelectionTree } from './selection.js';
import { says } from './vocabulary.js';

export interface DataSet {
  ids: string[];
  name: RegExp;
  /** No unit is written beside a Movement: 8 is a Dwarf in one data set and a warhorse in another. */
  centimetres: boolean;
}

const DATA_SETS: DataSet[] = [
  { ids: [], name: /^warhammer fantasy\b.*\b(mdnr?|6a edicion)\b/, centimetres: true },
  {
    ids: ['6d8e-38d9-3c69-febf', '0d13-7737-ea86-4662'],
    name: /^(warhammer:? fantasy\b.*|warhammer\W*|wh?fb\W*)\b(6th|sixth)\b/,
    centimetres: false,
  },
];

const KINGS_OF_WAR = {
  ids: ['0929-4596-8744-bbda', '0929-4596-8744-bbdb', '697b-dd1f-a597-82e2'],
  // Vanguard and Armada are other games.
  name: /^(kings of war|kow\d?)\b(?!.*\b(vanguard|armada)\b)/,
};

export function isKingsOfWar({ id, name }: SelectionTree['gameSystem']): boolean {
  return name ? says(KINGS_OF_WAR.name, name) : KINGS_OF_WAR.ids.includes(id);
}

/** By name or id alone: other games share most of the characteristics. */
export function dataSetOf({ id, name }: SelectionTree['gameSystem']): DataSet {
  const dataSet = DATA_SETS.find((known) => (name ? says(known.name, name) : known.ids.includes(id)));
  if (dataSet) return dataSet;
  throw name ? otherGame(name) : brokenFile(say('it does not name its game', 'no indica de qué juego es'));
}
