// Finds units without going through them all, which nine armies make slow.
import type { Unit } from './game.js';

interface RollCall {
  byId: Map<string, Unit>;
  byHost: Map<string, Unit[]>;
}

const TAKEN = new WeakMap<readonly Unit[], RollCall>();

function take(units: readonly Unit[]): RollCall {
  const call: RollCall = { byId: new Map(), byHost: new Map() };
  for (const unit of units) {
    call.byId.set(unit.id, unit);
    if (unit.joined) call.byHost.set(unit.joined, [...(call.byHost.get(unit.joined) ?? []), unit]);
  }
  TAKEN.set(units, call);
  return call;
}

/** Only a finished state has one: a draft is not frozen, and may yet change. */
export function rollCallOf(units: readonly Unit[]): RollCall | undefined {
  return TAKEN.get(units) ?? (Object.isFrozen(units) ? take(units) : undefined);
}
