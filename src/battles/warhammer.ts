// A Warhammer battle's state, as one viewer may see it.
import { maySee, type Viewer } from '../engine/secrecy.js';
import { fromInches } from '../rules/sixth-edition/distance.js';
import { movementOf, ownStrength, rankBonus } from '../rules/sixth-edition/formation.js';
import type { Game, Unit } from '../rules/sixth-edition/game.js';
import { isEngaged, isInPlay, onTable } from '../rules/sixth-edition/lookup.js';
import type { OpenBattle } from './access.service.js';
import type { UnitDto, WarhammerDto } from './dto/warhammer.dto.js';

/** Every registered rule set is Warhammer; the first that is not must be turned away here. */
export function gameOf({ battle }: OpenBattle): Game {
  return battle.game as Game;
}

function unitView(game: Game, unit: Unit, viewer: Viewer): UnitDto {
  const { dispelScrolls, spells, did, fledFrom, charging, roundsFought, wonLastRound, pursued, woundedBy, ...shown } =
    unit;
  const inches = movementOf(unit);
  return {
    ...shown,
    move: inches === null ? null : fromInches(inches, game.options.distanceUnit),
    unitStrength: ownStrength(unit),
    ranks: onTable(unit) ? rankBonus(game, unit) : 0,
    engaged: isEngaged(game, unit),
    ...(maySee(viewer, [unit.side]) && { dispelScrolls, spells }),
  };
}

export function warhammerView(open: OpenBattle): WarhammerDto {
  const game = gameOf(open);
  const { stage, phase, active, order, lastTurn } = game.clock;
  return {
    options: game.options,
    stage,
    lastTurn,
    order,
    activeSide: active,
    phase,
    sides: game.sides.map((side) => {
      const { id, name, listed, dwarfs, conceded, zone } = side;
      const allies = game.alliances
        .filter((pair) => pair.includes(id))
        .flatMap((pair) => pair.filter((other) => other !== id));
      return { id, name, listed, dwarfs, conceded, zone, inPlay: isInPlay(game, side), allies };
    }),
    units: game.units.map((unit) => unitView(game, unit, open.viewer)),
  };
}
