import { choose } from '../../engine/choice.js';
import { FLAG, form, pick, type Offer } from '../../engine/forms.js';
import type { Procedure } from '../../engine/procedure.js';
import { illegal, notNow, notYours } from '../../engine/refusal.js';
import { say } from '../../engine/text.js';
import { has } from '../sixth-edition/traits.js';
import type { Game, Unit } from '../sixth-edition/game.js';
import { idsOf, sideOf, sidesInPlay, unitsOf } from '../sixth-edition/lookup.js';
import { holdRollOff } from '../sixth-edition/roll-off.js';
import type { Action, Referee } from '../sixth-edition/scenario.js';

const RULE = 'three-way.deployment';

export interface Placement {
  /** Any unit of the placement. The next in the list when left out. */
  unit?: string;
  /** Have the referee place all that is left in list order: the seat's, or everyone's for the organiser. */
  rest?: boolean;
}

const scoutsOf = (game: Game, side: string): Unit[] =>
  unitsOf(game, side).filter((unit) => !unit.deployed && has(unit, 'scouts'));

/** What a side could put down now; each entry is one placement. */
function placementsOf(game: Game, side: string): Unit[][] {
  if (game.clock.stage === 'scouts') return scoutsOf(game, side).map((unit) => [unit]);
  if (game.clock.stage !== 'deployment') return [];
  const all = unitsOf(game, side);
  const left = all.filter((unit) => !unit.deployed && !has(unit, 'scouts'));
  const characters = left.filter((unit) => unit.character || all.some(({ rides }) => rides === unit.id));
  const troops = left.filter((unit) => !characters.includes(unit));
  const machines = troops.filter(({ troopType }) => troopType === 'war-machine');
  const placements =
    troops.length > 0
      ? [...troops.filter((unit) => !machines.includes(unit)).map((unit) => [unit]), machines]
      : [characters];
  return placements.filter((units) => units.length > 0);
}

function inZoneOrder(game: Game): string[] {
  const zone = (side: string): number => sideOf(game, side).zone ?? 0;
  return sidesInPlay(game).sort((a, b) => zone(a) - zone(b));
}

export function nextToPlace(game: Game): string | undefined {
  const able = inZoneOrder(game).filter((side) => placementsOf(game, side).length > 0);
  return able.find((side) => (sideOf(game, side).zone ?? 0) >= game.deployment.nextFrom) ?? able[0];
}

function putDown(referee: Referee, side: string, named?: string): void {
  const units =
    placementsOf(referee.game, side).find((each) => named === undefined || idsOf(each).includes(named)) ?? [];
  referee.record('units.placed', RULE, { side, units: idsOf(units) });
}

export const place: Action<Placement> = {
  check(game, { seat, body }) {
    const side = nextToPlace(game);
    if (!side)
      throw notNow('not-deploying', say('It is not time to deploy.', 'No es momento de desplegar.'), { rule: RULE });
    if (body.rest && body.unit === undefined) return;
    if (seat && seat.side !== side) {
      const { name } = sideOf(game, side);
      throw notYours(say(`${name} places next.`, `Le toca desplegar a ${name}.`), { rule: RULE, legal: [side] });
    }
    const legal = idsOf(placementsOf(game, side).flat());
    if (body.unit === undefined || legal.includes(body.unit)) return;
    const text = say(
      'That unit cannot be placed now. Sides take turns; characters follow their army, and scouts follow every army.',
      'Esa unidad no se puede desplegar ahora. Los bandos se turnan; los personajes van tras su ejército y los exploradores tras todos.',
    );
    throw illegal('cannot-place', text, { rule: RULE, field: 'unit', legal });
  },
  *run(referee, { seat, body: { unit, rest } }) {
    if (unit !== undefined || !rest) putDown(referee, nextToPlace(referee.game) as string, unit);
    if (rest) referee.record('deployment.handed-over', RULE, { sides: seat ? [seat.side] : sidesInPlay(referee.game) });
  },
};

export function deploymentIsDue(game: Game): boolean {
  const side = nextToPlace(game);
  return side === undefined || game.deployment.handedOver.includes(side);
}

function* orderScouts(referee: Referee, scouting: string[]): Procedure {
  const side = yield* holdRollOff(referee, RULE, 'scouts', scouting);
  const choices = [side, ...scouting.filter((other) => other !== side)];
  const handedOver = referee.game.deployment.handedOver.includes(side);
  const first = handedOver
    ? side
    : yield* choose({ type: 'pick-first-scout', rule: RULE, side, subject: side, choices });
  referee.record('scouts.ordered', RULE, { first });
}

/** The part of deployment that needs no player: a handed-over placement, or the step to what follows. */
export const deploy: Action<object> = {
  *run(referee) {
    const { game } = referee;
    const side = nextToPlace(game);
    const scouting = inZoneOrder(game).filter((each) => scoutsOf(game, each).length > 0);
    if (side) putDown(referee, side);
    else if (scouting.length > 0) yield* orderScouts(referee, scouting);
    else referee.record('turn.began', 'three-way.length', { turn: 1 });
  },
};

export function placementOffers(game: Game): Offer[] {
  const side = nextToPlace(game);
  if (!side) return [];
  const choices = placementsOf(game, side).map((units) => ({
    id: units[0]?.id ?? '',
    name: units.map(({ name }) => name).join(', '),
  }));
  return [
    {
      type: 'place',
      label: say('Place a unit', 'Desplegar una unidad'),
      side,
      schema: form({ unit: pick(choices) }),
      body: { unit: choices[0]?.id },
    },
    {
      type: 'place-rest',
      form: 'place',
      label: say('Place the rest in list order', 'Desplegar el resto por orden de lista'),
      side,
      schema: form({ rest: FLAG }),
      body: { rest: true },
    },
  ];
}
