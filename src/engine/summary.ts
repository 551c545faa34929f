// Which throws a count of successes, or a total, could have come from.
import type { RollRequest, Summary, Watched } from './dice.js';

type Way = Record<Watched, number>;

/** Whether `dice` dice that show neither a 1 nor a 6 can add up to `total`. */
function othersCanTotal(total: number, dice: number, faceCount: number): boolean {
  const highest = faceCount === 6 ? 5 : faceCount;
  const needsASix = (dice === 1 && total === 6) || (faceCount === 7 && total === 7 * dice - 1);
  return total >= 2 * dice && total <= highest * dice && !needsASix;
}

function fits({ count, faceCount = 6, need = Infinity }: RollRequest, summary: Summary, { ones, sixes }: Way): boolean {
  const others = count - ones - sixes;
  if (others < 0 || (sixes > 0 && faceCount < 6)) return false;
  if (summary.total !== undefined) return othersCanTotal(summary.total - ones - 6 * sixes, others, faceCount);
  const left = (summary.successes ?? 0) - (need <= 1 ? ones : 0) - (need <= 6 ? sixes : 0);
  const highest = faceCount === 6 ? 5 : faceCount;
  return left >= (need <= 2 ? others : 0) && left <= (need <= highest ? others : 0);
}

/** A number of 1s and of 6s that agrees with all of the summary, and passes `test`. */
export function wayTo(request: RollRequest, summary: Summary, test?: (way: Way) => boolean): Way | undefined {
  for (let ones = summary.ones ?? 0; ones <= (summary.ones ?? request.count); ones++) {
    for (let sixes = summary.sixes ?? 0; sixes <= (summary.sixes ?? request.count - ones); sixes++) {
      const way = { ones, sixes };
      if (fits(request, summary, way) && (test?.(way) ?? true)) return way;
    }
  }
  return undefined;
}
