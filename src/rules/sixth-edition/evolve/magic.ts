import { sideOf, unitOf } from '../lookup.js';
import { changeUnit, type Handlers } from './steps.js';

export const MAGIC: Handlers = {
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
    const bearer = game.units.find(({ id }) => id === caster);
    const used = bearer?.spells.findIndex(({ name }) => name === spell.name) ?? -1;
    if (spell.oneUse && used >= 0) bearer?.spells.splice(used, 1);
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
