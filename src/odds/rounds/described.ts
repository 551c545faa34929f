// From described units to a game that holds them.
import { Refusal } from '../../engine/refusal.js';
import { slugOf } from '../../engine/slug.js';
import { armyOf } from '../../rosters/army-of.js';
import { readTercioJson } from '../../rosters/formats/tercio-json.js';
import { muster } from '../../rosters/muster.js';
import type { Army } from '../../rules/sixth-edition/army.js';
import type { Game } from '../../rules/sixth-edition/game.js';
import type { Rulebook } from '../../rules/sixth-edition/odds/round/sandbox.js';
import { stage } from '../../rules/sixth-edition/odds/round/staging.js';
import { DEFAULT_OPTIONS } from '../../rules/three-way/options.js';
import type { DescribedRoundDto, RoundSideDto } from './request.dto.js';

function armyFrom(side: RoundSideDto, index: number): Army {
  try {
    const roster = muster(readTercioJson(side));
    // A whole list must have a general, and is given one. A few units of it need not.
    const led = side.units.some(({ general }) => general);
    return armyOf(led ? roster : { ...roster, units: roster.units.map((unit) => ({ ...unit, general: false })) });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { kind, code, text, details } = error;
    throw new Refusal(kind, code, text, { ...details, field: `sides.${index}.${details.field ?? 'units'}` });
  }
}

export function describedGame(book: Rulebook, request: DescribedRoundDto): Game {
  const { options, units = [], contacts = [], charges = [] } = request;
  const ids: string[] = [];
  const sides = request.sides.map((side, index) => {
    const id = slugOf(side.name, `side-${index + 1}`, ids);
    ids.push(id);
    return { id, name: side.name, army: armyFrom(side, index) };
  });
  return stage(book, { options: { ...DEFAULT_OPTIONS, ...options }, sides, units, contacts, charges });
}
