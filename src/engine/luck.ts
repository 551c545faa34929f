// Dice rolled against dice expected. Every expectation is exact for fair dice.
import { undoneActions } from './battle.js';
import { diceIn, type Roll } from './dice.js';
import type { LoggedEvent } from './events.js';
import { byKind } from './pool.js';
import { sum } from './procedure.js';

export interface Comparison {
  /** What it is out of: dice, or tests. */
  of: number;
  rolled: number;
  expected: number;
}

export interface Luck {
  dice: number;
  /** For each kind of numbered die, those whose faces are known. `rolled` counts from the 1s up. */
  faces: { faceCount: number; of: number; rolled: number[]; expected: number }[];
  marks: (Comparison & { mark: string })[];
  successes: Comparison;
  totals: Comparison;
  tests: Comparison;
}

/**
 * Each die of the log once. The server's dice count though undone, since they were fairly rolled; typed ones do not,
 * since undo is how a slip is mended.
 */
export function rollsMade(log: readonly LoggedEvent[]): Roll[] {
  const undone = undoneActions(log);
  let next = 0;
  return log.flatMap(({ action, rolls = [] }) =>
    rolls.flatMap((roll) => {
      if (roll.typed) return undone.has(action) || roll.repeated ? [] : [roll];
      // By the counter, because older logs do not mark their repeats.
      const seen = roll.draws.filter((draw) => draw < next).length;
      if (seen === roll.draws.length) return [];
      next = (roll.draws.at(-1) as number) + 1;
      return [{ ...roll, faces: roll.faces.slice(seen), draws: roll.draws.slice(seen), repeated: seen }];
    }),
  );
}

const sidesOf = ({ faceCount = 6 }: Roll): number => faceCount;
const totalOf = ({ total, faces }: Roll): number => total ?? sum(faces);

/** To nine places, so that 7 does not read 6.999999999999999. */
const tidy = (value: number): number => Number(value.toFixed(9));

function compare(rolls: Roll[], each: (roll: Roll) => Comparison): Comparison {
  const parts = rolls.map(each);
  const add = (field: keyof Comparison): number => tidy(sum(parts.map((part) => part[field])));
  return { of: add('of'), rolled: add('rolled'), expected: add('expected') };
}

function successesOf(roll: Roll): Comparison {
  const { need = 1, successes, faces } = roll;
  const chance = Math.min(1, Math.max(0, (sidesOf(roll) + 1 - need) / sidesOf(roll)));
  const rolled = successes ?? faces.filter((face) => face >= need).length;
  return { of: diceIn(roll), rolled, expected: diceIn(roll) * chance };
}

/** The chance of each total, from 0 up. */
function chancesOf(dice: number, faceCount: number): number[] {
  let chances = [1];
  for (let die = 0; die < dice; die++) {
    const before = chances;
    chances = Array.from(
      { length: before.length + faceCount },
      (_, total) => sum(before.slice(Math.max(0, total - faceCount), total)) / faceCount,
    );
  }
  return chances;
}

function testOf(roll: Roll): Comparison {
  const { need = 0, test } = roll;
  const passes = (total: number): boolean => (test === 'total-at-most' ? total <= need : total >= need);
  const chances = chancesOf(diceIn(roll), sidesOf(roll));
  return { of: 1, rolled: Number(passes(totalOf(roll))), expected: sum(chances.filter((_, total) => passes(total))) };
}

function facesOf(rolls: Roll[]): Luck['faces'] {
  const kinds = [...new Set(rolls.filter(({ faces }) => faces.length > 0).map(sidesOf))].sort((a, b) => a - b);
  return kinds.map((faceCount) => {
    const faces = rolls.filter((roll) => sidesOf(roll) === faceCount).flatMap((roll) => roll.faces);
    const rolled = Array.from({ length: faceCount }, (_, at) => faces.filter((face) => face === at + 1).length);
    return { faceCount, of: faces.length, rolled, expected: tidy(faces.length / faceCount) };
  });
}

function marksOf(rolls: Roll[]): Luck['marks'] {
  return [...new Set(rolls.flatMap(({ marks = [] }) => marks))].map((mark) => {
    const bearing = rolls.filter(({ marks }) => marks?.includes(mark));
    const comparison = compare(bearing, (roll) => {
      const { marks = [], faces } = roll;
      const shown = roll.mark === undefined ? faces.map((face) => marks[face - 1]) : [roll.mark];
      const chance = marks.filter((each) => each === mark).length / marks.length;
      return {
        of: shown.length,
        rolled: shown.filter((each) => each === mark).length,
        expected: shown.length * chance,
      };
    });
    return { mark, ...comparison };
  });
}

/** A typed pool, as a roll of each of its kinds. */
function unmixed(roll: Roll): Roll[] {
  return roll.pool ? byKind(roll.pool, roll.faces).map((kind) => ({ ...roll, ...kind })) : [roll];
}

/** `rolls` are from `rollsMade`. */
export function luckOf(made: Roll[]): Luck {
  const rolls = made.flatMap(unmixed);
  const numbered = rolls.filter(({ marks }) => !marks);
  const singly = numbered.filter(({ test }) => test === 'each-at-least');
  const added = numbered.filter(({ test }) => test !== 'each-at-least');
  return {
    dice: sum(rolls.map(diceIn)),
    faces: facesOf(numbered),
    marks: marksOf(rolls),
    successes: compare(singly, successesOf),
    totals: compare(added, (roll) => ({
      of: diceIn(roll),
      rolled: totalOf(roll),
      expected: (diceIn(roll) * (sidesOf(roll) + 1)) / 2,
    })),
    // Dice added to an earlier roll are no test by themselves.
    tests: compare(
      added.filter(({ test, repeated }) => test && !repeated),
      testOf,
    ),
  };
}
