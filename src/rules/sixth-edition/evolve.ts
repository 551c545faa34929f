// Applies facts to the game. Nothing here decides anything: outcomes are in the events.
import { produce } from 'immer';
import type { Events, UnitChanges } from './events.js';
import type { Contact, Deed, Game, Unit } from './game.js';
import { hostOf, isEngaged, onTable, partyOf, sideOf, unitOf } from './lookup.js';

type Handlers = { [Type in keyof Events]?: (game: Game, data: Events[Type]) => void };

const touches = (contact: Contact, unit: string): boolean => contact.unit === unit || contact.target === unit;
const samePair = (a: readonly string[], b: readonly string[]): boolean => a.every((side) => b.includes(side));

/** A split names its targets, so it is forgotten when they change. */
function endContacts(game: Game, ends: (contact: Contact) => boolean): void {
  for (const { unit, target } of game.contacts.filter(ends)) {
    for (const member of [...partyOf(game, unit), ...partyOf(game, target)]) member.declared.split = null;
  }
  game.contacts = game.contacts.filter((contact) => !ends(contact));
  game.duels = game.duels.filter((duel) => {
    const [a, b] = duel.map((id) => unitOf(game, id)) as [Unit, Unit];
    const hosts = [hostOf(game, a).id, hostOf(game, b).id];
    return onTable(a) && onTable(b) && game.contacts.some((contact) => hosts.every((host) => touches(contact, host)));
  });
}

function setStatus(game: Game, id: string, status: Unit['status'], fledFrom: string | null): void {
  for (const member of partyOf(game, id)) Object.assign(member, { status, fledFrom });
}

function markDeed(game: Game, id: string, deed: Deed): void {
  for (const member of partyOf(game, id)) member.did.push(deed);
}

function emptyPools({ sides }: Game): void {
  for (const { pool } of sides) Object.assign(pool, { power: 0, dispel: 0 });
}

function markFought(game: Game, units: string[], winners: string[]): void {
  for (const unit of units.map((id) => unitOf(game, id))) {
    unit.did.push('fought');
    unit.charging = false;
    unit.roundsFought += 1;
    unit.wonLastRound = winners.includes(unit.side);
  }
}

function changeUnit(game: Game, { unit: id, changes }: { unit: string; changes: UnitChanges }): void {
  const unit = unitOf(game, id);
  if (unit.status === 'destroyed') game.trophies = game.trophies.filter((trophy) => trophy.id !== id);
  if (changes.status === 'fleeing' && unit.status === 'standing') markDeed(game, id, 'fled');
  Object.assign(unit, changes);
  if (changes.status) setStatus(game, id, changes.status, changes.status === 'fleeing' ? unit.fledFrom : null);
  if (changes.status === 'fleeing') endContacts(game, (contact) => touches(contact, id));
}

const SETTING_UP: Handlers = {
  'game.set-up'(game, { options, sides }) {
    game.options = options;
    game.clock.lastTurn = options.turns;
    game.sides = sides.map((side) => ({
      ...side,
      conceded: false,
      zone: null,
      pool: { power: 0, dispel: 0 },
      losses: [],
    }));
  },
  'army.entered'(game, { side, units, kits = [] }) {
    units.forEach((unit, index) => {
      game.units.push({
        ...unit,
        ...(kits[index] ?? { dispelScrolls: 0, spells: [] }),
        side,
        startingModels: unit.models,
        woundsLost: 0,
        status: 'standing',
        deployed: false,
        joined: unit.rides,
        declared: {
          frontage: null,
          fighting: null,
          nearGeneral: false,
          nearBattleStandard: false,
          highGround: false,
          weapon: unit.weapons[0] ?? 'hand-weapon',
          challenge: false,
          split: null,
        },
        did: [],
        fledFrom: null,
        charging: false,
        roundsFought: 0,
        wonLastRound: false,
        pursued: false,
        woundedBy: [],
        dazed: false,
      });
    });
  },
  'zone.picked'(game, { side, zone }) {
    sideOf(game, side).zone = zone;
  },
  'units.placed'(game, { side, units }) {
    for (const id of units) unitOf(game, id).deployed = true;
    game.deployment.nextFrom = (sideOf(game, side).zone ?? 0) + 1;
  },
  'deployment.handed-over'(game, { sides }) {
    game.deployment.handedOver.push(...sides);
  },
  'scouts.ordered'(game, { first }) {
    game.clock.stage = 'scouts';
    game.deployment.nextFrom = sideOf(game, first).zone ?? 1;
  },
};

const TIME: Handlers = {
  'stage.began'({ clock }, { stage }) {
    clock.stage = stage;
  },
  'turn.began'({ clock }, { turn }) {
    Object.assign(clock, { turn, stage: 'turn-order', order: [], toPlay: [] });
  },
  'turn-order.set'({ clock }, { order }) {
    Object.assign(clock, { order, toPlay: order, stage: 'side-turns' });
  },
  'side-turn.began'(game, { side }) {
    const { clock } = game;
    const toPlay = clock.toPlay.filter((id) => id !== side);
    const place = (id: string): number => (id === side ? 1 : toPlay.includes(id) ? 2 : 0);
    Object.assign(clock, {
      active: side,
      phase: 'start',
      toPlay,
      order: clock.order.toSorted((a, b) => place(a) - place(b)),
    });
    for (const unit of game.units) {
      if (unit.did.length > 0) unit.did = [];
      if (unit.woundedBy.length > 0) unit.woundedBy = [];
    }
    for (const contact of game.contacts) contact.waits = false;
    for (const spell of game.spellsInPlay) spell.fresh = false;
    game.attempts = [];
  },
  'phase.began'(game, { phase }) {
    game.clock.phase = phase;
    emptyPools(game);
    if (phase === 'close-combat') for (const unit of game.units) unit.pursued = false;
  },
  'side-turn.ending'({ clock }) {
    clock.ending = true;
  },
  'side-turn.ended'(game, { side, completed }) {
    const { clock } = game;
    emptyPools(game);
    Object.assign(clock, { active: null, phase: null, ending: false });
    if (completed) clock.played = [...clock.played.filter((id) => id !== side), side];
  },
  'last-turn.called'(game, { turn }) {
    game.clock.lastTurn = turn;
    game.heldOpen = false;
  },
  'game.concluded'(game, result) {
    game.result = result;
  },
  'game.reopened'(game, { turns, heldOpen }) {
    game.result = null;
    game.heldOpen = heldOpen;
    game.options.turns = turns;
    game.clock.lastTurn = turns;
  },
  'game.resumed'(game) {
    game.heldOpen = false;
  },
  'alliance.made'(game, { sides }) {
    game.alliances.push(sides);
  },
  'alliance.ended'(game, { sides }) {
    game.alliances = game.alliances.filter((pair) => !samePair(pair, sides));
  },
  'side.conceded'(game, { side }) {
    sideOf(game, side).conceded = true;
    const leaving = game.units.filter((unit) => unit.side === side && onTable(unit));
    for (const unit of leaving) unit.status = 'withdrawn';
    endContacts(game, (contact) => leaving.some(({ id }) => touches(contact, id)));
    game.alliances = game.alliances.filter((pair) => !pair.includes(side));
    game.clock.order = game.clock.order.filter((id) => id !== side);
  },
};

const FIGHTING: Handlers = {
  'unit.declared'(game, { unit, declared }) {
    Object.assign(unitOf(game, unit).declared, declared);
  },
  'character.moved'(game, { unit, joined }) {
    unitOf(game, unit).joined = joined;
  },
  'charge.declared'(game, { unit, target }) {
    markDeed(game, unit, 'charged');
    markDeed(game, target, 'was-charged');
  },
  'contact.made'(game, { contact, charging }) {
    for (const member of [...partyOf(game, contact.unit), ...partyOf(game, contact.target)]) {
      if (!isEngaged(game, member)) Object.assign(member, { roundsFought: 0, wonLastRound: false, charging: false });
      member.declared.split = null;
    }
    if (charging) for (const member of partyOf(game, contact.unit)) member.charging = true;
    game.contacts.push(contact);
    game.contactsMade = Math.max(game.contactsMade, contact.id);
  },
  'contact.ended'(game, { unit, target = unit }) {
    endContacts(game, (contact) => touches(contact, unit) && touches(contact, target));
  },
  'unit.fled'(game, { unit, from }) {
    setStatus(game, unit, 'fleeing', from);
    markDeed(game, unit, 'fled');
    endContacts(game, (contact) => touches(contact, unit));
  },
  'rally.tested'(game, { unit, rallied }) {
    markDeed(game, unit, 'tried-to-rally');
    if (rallied) setStatus(game, unit, 'standing', null);
  },
  'volley.shot'(game, { unit }) {
    unitOf(game, unit).did.push('shot');
  },
  'challenge.issued'(game, { unit }) {
    unitOf(game, unit).declared.challenge = false;
  },
  'challenge.accepted'(game, { unit, challenger }) {
    game.duels.push([challenger, unit]);
  },
  'challenge.refused'(game, { unit }) {
    unitOf(game, unit).did.push('refused-challenge');
  },
  'combat.resolved'(game, { combat, units, winners, tests }) {
    markFought(game, units, winners);
    game.aftermath.push({ combat, units, tests });
  },
  'combat.left-to-table'(game, { units }) {
    markFought(game, units, []);
  },
  'break.tested'(game, { unit, broke, beatenBy }) {
    if (broke) setStatus(game, unit, 'fleeing', beatenBy);
  },
  'unit.pursued'(game, { unit }) {
    unitOf(game, unit).pursued = true;
  },
  'combats.settled'(game) {
    game.aftermath = [];
  },
};

const LOSSES: Handlers = {
  'unit.wounded'(game, { unit: id, by, cause, models, woundsLost }) {
    const unit = Object.assign(unitOf(game, id), { models, woundsLost });
    if (cause === 'close-combat' && by && !unit.woundedBy.includes(by)) unit.woundedBy.push(by);
  },
  'unit.destroyed'(game, { unit: id, survivors }) {
    Object.assign(unitOf(game, id), { status: 'destroyed', models: 0, woundsLost: 0, joined: null, rides: null });
    const inherited = game.contacts.filter((contact) => touches(contact, id));
    for (const survivor of survivors) {
      Object.assign(unitOf(game, survivor), { joined: null, rides: null });
      const end = (unit: string): string => (unit === id ? survivor : unit);
      game.contacts.push(...inherited.map((each) => ({ ...each, unit: end(each.unit), target: end(each.target) })));
    }
    for (const combat of game.aftermath) {
      combat.tests = combat.tests.flatMap((test) =>
        test.unit === id ? survivors.map((unit) => ({ ...test, unit })) : test,
      );
    }
    endContacts(game, (contact) => touches(contact, id));
  },
  'loss.reported'(game, { side, name, general }) {
    sideOf(game, side).losses.push({ name, general });
  },
  'standard.moved'(game, trophy) {
    game.trophies = [...game.trophies.filter(({ id }) => id !== trophy.id), trophy];
  },
  'points.scored'(game, entry) {
    game.ledger.push(entry);
  },
  'unit.adjusted': changeUnit,
};

const MAGIC: Handlers = {
  'pool.declared'(game, { side, ...pool }) {
    Object.assign(sideOf(game, side).declaredPool, pool);
  },
  'pools.filled'(game, { pools }) {
    for (const { side, ...pool } of pools) sideOf(game, side).pool = pool;
  },
  'pool.adjusted'(game, { side, reason, ...pool }) {
    Object.assign(sideOf(game, side).pool, pool);
  },
  'spell.attempted'(game, { side, caster, spell, dice }) {
    sideOf(game, side).pool.power -= dice;
    game.attempts.push({ caster, spell: spell.name });
    game.spellsCast += 1;
  },
  'dispel.attempted'(game, { side, pool, dice }) {
    sideOf(game, side).pool[pool] -= dice;
  },
  'scroll.read'(game, { unit }) {
    if (unit) unitOf(game, unit).dispelScrolls -= 1;
  },
  'spell.took-effect'(game, { inPlay }) {
    if (inPlay) game.spellsInPlay.push(inPlay);
  },
  'spell.ended'(game, { id }) {
    game.spellsInPlay = game.spellsInPlay.filter((spell) => spell.id !== id);
  },
  'miscast.recorded'(game, { side, caster, endsPhase, stopsCasting, lostSpell }) {
    if (endsPhase) sideOf(game, side).pool.power = 0;
    // The empty name stands for every spell.
    if (stopsCasting) game.attempts.push({ caster, spell: '' });
    const wizard = game.units.find(({ id }) => id === caster);
    if (wizard) wizard.spells = wizard.spells.filter(({ name }) => name !== lostSpell);
  },
  'wizard.changed': changeUnit,
};

/** An event without a handler only tells what happened. */
const HANDLERS = { ...SETTING_UP, ...TIME, ...FIGHTING, ...LOSSES, ...MAGIC };

export function evolve(game: Game, type: string, data: object): Game {
  const handler = HANDLERS[type as keyof Events] as ((game: Game, data: object) => void) | undefined;
  return handler ? produce(game, (draft) => handler(draft, data)) : game;
}
