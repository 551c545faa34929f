import type { Text } from '../../../engine/text.js';
import type { Events } from '../events.js';
import type { Game } from '../game.js';
import { championId, playerOf, unitOf } from '../lookup.js';
import { CORE } from './core.js';
import type { Namer, Narrators } from './phrases.js';
import { SHOTS } from './shots.js';
import { SPECIAL } from './special.js';

const NARRATORS: Narrators = { ...CORE, ...SHOTS, ...SPECIAL };

/** In a team several armies can have a unit of one name, so it goes with its player's. */
export function nameIn(game: Game, id: string): string {
  const unit = game.units.find((each) => each.id === id || championId(each.id) === id);
  if (!unit) return [...game.sides, ...game.players].find((each) => each.id === id)?.name ?? id;
  const { name, owner } = unitOf(game, id);
  return owner ? `${name} (${playerOf(game, owner).name})` : name;
}

export function narrate(game: Game, { type, data }: { type: string; data: object }): Text {
  const narrator = NARRATORS[type as keyof Events] as (data: object, name: Namer, game: Game) => Text;
  return narrator(data, (id) => nameIn(game, id), game);
}
