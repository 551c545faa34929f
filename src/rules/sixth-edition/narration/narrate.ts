import type { Text } from '../../../engine/text.js';
import type { Events } from '../events.js';
import type { Game } from '../game.js';
import { isChampion, unitOf } from '../lookup.js';
import { CORE } from './core.js';
import type { Namer, Narrators } from './phrases.js';
import { SHOTS } from './shots.js';
import { SPECIAL } from './special.js';

const NARRATORS: Narrators = { ...CORE, ...SHOTS, ...SPECIAL };

export function nameIn(game: Game, id: string): string {
  if (isChampion(id) && game.units.some((unit) => id.startsWith(`${unit.id}.`))) return unitOf(game, id).name;
  return (game.units.find((unit) => unit.id === id) ?? game.sides.find((side) => side.id === id))?.name ?? id;
}

export function narrate(game: Game, { type, data }: { type: string; data: object }): Text {
  const narrator = NARRATORS[type as keyof Events] as (data: object, name: Namer, game: Game) => Text;
  return narrator(data, (id) => nameIn(game, id), game);
}
