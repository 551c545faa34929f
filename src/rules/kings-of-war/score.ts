import { sum } from '../../engine/procedure.js';
import type { Game, Side } from './game.js';

export interface Standing extends Side {
  total: number;
  place: number;
}

/** A side that conceded is last, whatever it had routed. */
export function standingsOf({ sides, ledger }: Game): Standing[] {
  const totals = sides.map((side) => ({
    ...side,
    total: sum(ledger.filter((entry) => entry.side === side.id).map(({ points }) => points)),
  }));
  return totals.map((own) => {
    const ahead = totals.filter((other) => (other.conceded === own.conceded ? other.total > own.total : own.conceded));
    return { ...own, place: ahead.length + 1 };
  });
}
