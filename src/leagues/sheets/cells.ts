// Cells that can be read in two ways. The rest of the file or a parameter settles them, or the row is refused.
import { say } from '../../engine/text.js';
import { readingsOf } from '../../platform/files/numbers.js';
import type { SheetRow } from '../../platform/files/sheet-row.js';
import { tidy } from '../../platform/files/text.js';
import { LEAGUE_LIMITS } from '../limits.js';
import { DATE_ORDERS, dateReadings, type DateOrder } from './dates.js';
import { NONE } from './teams.js';

export const DECIMALS = ['point', 'comma'] as const;
export type Decimal = (typeof DECIMALS)[number];

type Row = SheetRow<string>;

const quoted = (cell: string): string => `"${tidy(cell, 40)}"`;

export function filled(row: Row, key: string): string {
  return NONE.test(row.text(key)) ? '' : row.text(key);
}

/** A file has one order: 14/03/2026 in any row says how 01/02/2026 is meant. */
export function dateReader(rows: Row[], asked?: DateOrder): (row: Row) => Date {
  let orders: readonly DateOrder[] = asked ? [asked] : DATE_ORDERS;
  let witness = say(`\`dates=${asked}\``, `\`dates=${asked}\``);
  for (const row of rows) {
    const readings = dateReadings(row.text('date'), asked);
    const left = orders.filter((order) => order in readings);
    if (left.length > 0 && left.length < orders.length)
      [orders, witness] = [left, say(`row ${row.row}`, `la fila ${row.row}`)];
  }
  return (row) => {
    const [cell, readings] = [quoted(row.text('date')), dateReadings(row.text('date'), asked)];
    const refuse = (en: string, es: string): Error => row.problem(say(en, es), 'date');
    if (!row.text('date')) throw refuse('the date is missing', 'falta la fecha');
    if (Object.keys(readings).length === 0)
      throw refuse(
        `${cell} is not a date with its year; write it as 2026-03-14`,
        `${cell} no es una fecha con su año; escríbela como 2026-03-14`,
      );
    const [date, other] = [...new Set(orders.flatMap((order) => readings[order] ?? []))].map((time) => new Date(time));
    if (!date)
      throw refuse(
        `${cell} does not have its day and month in the order of ${witness.en}`,
        `${cell} no tiene el día y el mes en el orden de ${witness.es}`,
      );
    if (!other) return date;
    const [one, two] = [date, other].map((each) => each.toISOString().slice(0, 10));
    const choices = orders.map((order) => `\`dates=${order}\``);
    throw refuse(
      `${cell} may mean ${one} or ${two}; send the file with ${choices.join(' or ')}`,
      `${cell} puede ser ${one} o ${two}; envía el archivo con ${choices.join(' o ')}`,
    );
  };
}

function scoresIn(cell: string): number[] {
  const digits = cell.normalize('NFKC').replace(/\s?(pts|points|puntos|vp|pv)\.?$/i, '');
  return /^-?\d([.,]\d+)?e[+-]?\d+$/i.test(digits) ? [Number(digits.replace(',', '.'))] : readingsOf(digits);
}

const lastMark = (cell: string): Decimal => (/,\d*$/.test(cell) ? 'comma' : 'point');

/** 82,5 in any cell says that 1.250 is more than a thousand. */
export function scoreReader(
  rows: Row[],
  keys: string[],
  asked?: Decimal,
): (row: Row, key: string) => number | undefined {
  const cells = rows.flatMap((row) => keys.map((key) => row.text(key)));
  const fractions = cells.filter((cell) => /[.,](\d\d?|\d{4,})$/.test(cell) && readingsOf(cell).length === 1);
  const marks = [...new Set(fractions.map(lastMark))];
  const decimal = asked ?? (marks.length === 1 ? marks[0] : undefined);
  const most = LEAGUE_LIMITS.score;
  return (row, key) => {
    const cell = filled(row, key);
    if (!cell) return undefined;
    const [first, fraction] = scoresIn(cell);
    if (first === undefined || Math.abs(first) > most) {
      const why = say(
        `${quoted(cell)} is not a number from -${most} to ${most}`,
        `${quoted(cell)} no es un número entre -${most} y ${most}`,
      );
      throw row.problem(why, key);
    }
    if (fraction === undefined) return first;
    if (decimal) return cell.includes(decimal === 'comma' ? ',' : '.') ? fraction : first;
    const why = say(
      `${quoted(cell)} may mean ${first} or ${fraction}; send the file with \`decimal=point\` or \`decimal=comma\``,
      `${quoted(cell)} puede ser ${first} o ${fraction}; envía el archivo con \`decimal=point\` o \`decimal=comma\``,
    );
    throw row.problem(why, key);
  };
}

/** 2, 2nd, 2.º or 2=. */
export function placeIn(row: Row, key: string): number | undefined {
  const cell = filled(row, key).replace(/(?<=^\d+)(st|nd|rd|th|\.?(er|[ºª°o])|[.=])$/i, '');
  return row.number(key, { min: 1, max: LEAGUE_LIMITS.sides }, cell);
}
