import { drafts } from '../drafts.js';
import type { Events } from './events.js';
import { unitOf, type Game, type Movement, type Stroke } from './game.js';

function move(game: Game, { unit, to }: Movement): void {
  unitOf(game, unit).at = to;
}

function trace(game: Game, kind: Stroke['kind'], { unit, from, via, to }: Movement): void {
  move(game, { unit, from, via, to });
  game.trail.push({ kind, unit, from, via, to });
}

function spend(game: Game, { unit: id, recovered }: Events['activation.ended']): void {
  const unit = unitOf(game, id);
  Object.assign(unit, { activated: true, chargedBy: [] });
  for (const state of recovered) Reflect.deleteProperty(unit.until, state);
}

/** An event that is not here only tells of something. */
const STEPS: { [Type in keyof Events]?: (game: Game, data: Events[Type]) => void } = {
  'game.set-up'(game, field) {
    Object.assign(game, field, { lastTurn: field.options.turns });
  },
  'unit.deployed'(game, { unit, at }) {
    Object.assign(unitOf(game, unit), { at, status: 'on-table' });
  },
  'turn.began'(game, { turn }) {
    // A battle can be set up in the middle of its first turn.
    if (game.turn > 0) for (const unit of game.units) unit.activated = false;
    Object.assign(game, { turn, active: null, previous: null });
  },
  'order.drawn'(game, { side }) {
    game.active = side;
  },
  'headstrong.tested'(game, { unit: id, passed }) {
    const unit = unitOf(game, id);
    unit.headstrongTurn = game.turn;
    if (passed) unit.until = { disordered: unit.until.wavering };
  },
  'unit.moved': move,
  'activation.ended'(game, data) {
    spend(game, data);
    Object.assign(game, { active: null, previous: unitOf(game, data.unit).side });
  },
  'charge.declared'(game) {
    game.trail = [];
  },
  'charger.advanced': (game, movement) => trace(game, 'charge', movement),
  'unit.fled'(game, movement) {
    trace(game, 'flight', movement);
    spend(game, movement);
  },
  'charger.arrived'(game, movement) {
    trace(game, 'charge', movement);
    unitOf(game, movement.target).chargedBy.push(movement.unit);
  },
  'charger.backed-off': move,
  'attacks.rolled'(game, { target, damage }) {
    unitOf(game, target).damage += damage;
  },
  'unit.shaken'(game, { unit, state, until }) {
    unitOf(game, unit).until[state] = until;
  },
  'unit.routed'(game, { unit }) {
    unitOf(game, unit).status = 'routed';
  },
  'points.scored'(game, entry) {
    game.ledger.push(entry);
  },
  'unit.adjusted'(game, { unit, change }) {
    Object.assign(unitOf(game, unit), change);
  },
  'side.conceded'(game, { side }) {
    for (const each of game.sides) if (each.id === side) each.conceded = true;
  },
  'last-turn.called'(game, { turn }) {
    game.lastTurn = turn;
  },
  'game.reopened'(game, { turns, heldOpen }) {
    Object.assign(game, { lastTurn: turns, heldOpen });
    game.options.turns = turns;
  },
  'game.resumed'(game) {
    game.heldOpen = false;
  },
};

export function evolve(game: Game, type: string, data: object): Game {
  const step = STEPS[type as keyof Events] as ((game: Game, data: object) => void) | undefined;
  return step ? drafts.produce(game, (draft) => step(draft, data)) : game;
}
