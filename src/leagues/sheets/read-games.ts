// A spreadsheet with a game in each row.
import { foldName } from '../../clubs/players.service.js';
import { Refusal } from '../../engine/refusal.js';
import { say } from '../../engine/text.js';
import { readSheet } from '../../platform/files/sheet.js';
import type { SheetRow } from '../../platform/files/sheet-row.js';
import { Problem } from '../../platform/http/problem.js';
import type { League } from '../league.entity.js';
import { LEAGUE_LIMITS } from '../limits.js';
import { checkSides, type GivenSide } from '../results/sides.js';
import { findSeason } from '../seasons.js';
import { dateReader, filled, placeIn, scoreReader, type Decimal } from './cells.js';
import { COLUMNS, SIDE_NUMBERS, SIDE_PARTS } from './columns.js';
import type { DateOrder } from './dates.js';
import { armiesIn, playersIn } from './teams.js';

const MOST_ERRORS = 20;
const LONGEST = { name: 120, note: 500 };

type Row = SheetRow<string>;

export interface Reading {
  dates?: DateOrder;
  decimal?: Decimal;
  /** Folded names of known players, which are not split into a team. */
  wholeNames?: Set<string>;
}

export interface SheetGame {
  row: number;
  /** Absent only in a file with no column for it. */
  playedAt?: Date;
  seasonId: string | null;
  note: string | null;
  sides: GivenSide[];
}

function requireShort(row: Row, key: string, texts: (string | undefined)[], most: number): void {
  if (texts.some((text = '') => Array.from(text).length > most))
    throw row.problem(say(`it is longer than ${most} characters`, `tiene más de ${most} caracteres`), key);
}

function sideIn(row: Row, side: number, scoreIn: ReturnType<typeof scoreReader>, whole?: Set<string>): GivenSide[] {
  const cell = filled(row, `player${side}`);
  const players = playersIn(cell, (name) => whole?.has(foldName(name)) ?? false);
  if (players.length === 0) {
    const stray = SIDE_PARTS.find((part) => filled(row, `${part}${side}`));
    if (!stray) return [];
    throw row.problem(say(`side ${side} has no player`, `el bando ${side} no tiene jugador`), `${stray}${side}`);
  }
  if (players.some((name) => name.includes('\n'))) {
    const why = say(
      'a line break may part two players or wrap one name; write a team as "Ana + Bea"',
      'un salto de línea puede separar dos jugadores o partir un nombre; escribe un equipo como "Ana + Bea"',
    );
    throw row.problem(why, `player${side}`);
  }
  const most = LEAGUE_LIMITS.playersInSide;
  if (players.length > most)
    throw row.problem(say(`a side has ${most} players at most`, `un bando tiene ${most} jugadores como mucho`));
  const armies = armiesIn(filled(row, `army${side}`));
  requireShort(row, `player${side}`, players, LONGEST.name);
  requireShort(row, `army${side}`, armies, LONGEST.name);
  const [points, place] = [scoreIn(row, `points${side}`), placeIn(row, `place${side}`)];
  return [{ players, points, place, ...(armies.length === 1 ? { army: armies[0] } : { armies }) }];
}

function checkedSides(row: Row, sides: GivenSide[]): GivenSide[] {
  if (sides.length < 2) throw row.problem(say('a game needs two sides', 'una partida necesita dos bandos'));
  try {
    checkSides(sides);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw row.problem(say(error.text.en.slice(0, -1), error.text.es.slice(0, -1)));
  }
  return sides;
}

function seasonIn(row: Row, league: Pick<League, 'seasons'>): string | null {
  const name = filled(row, 'season');
  requireShort(row, 'season', [name], LONGEST.name);
  const season = name ? findSeason(league, name) : null;
  if (season !== undefined) return season?.id ?? null;
  throw row.problem(say(`the league has no season "${name}"`, `la liga no tiene la temporada "${name}"`), 'season');
}

/** The first faults are reported together, to save a trip for each. */
function everyRow(rows: Row[], read: (row: Row) => SheetGame): SheetGame[] {
  const [games, faults]: [SheetGame[], Problem[]] = [[], []];
  for (const row of rows) {
    try {
      games.push(read(row));
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      if (faults.push(error) === MOST_ERRORS) break;
    }
  }
  const [first] = faults;
  if (!first) return games;
  const text = say(`${first.text.en} Nothing was imported.`, `${first.text.es} No se ha importado nada.`);
  throw new Problem(422, first.code, text, { errors: faults.flatMap(({ details }) => details.errors ?? []) });
}

export function readGames(
  bytes: Buffer,
  league: Pick<League, 'seasons'>,
  asked: Reading = {},
): { games: SheetGame[]; ignoredColumns: string[] } {
  const { rows, header, ignored } = readSheet(bytes, COLUMNS);
  if (rows.length === 0)
    throw new Problem(
      422,
      'no-results',
      say('The file has a header and no games.', 'El archivo tiene cabecera, pero no partidas.'),
    );
  const dateIn = dateReader(rows, asked.dates);
  const scoreIn = scoreReader(
    rows,
    SIDE_NUMBERS.map((side) => `points${side}`),
    asked.decimal,
  );
  const games = everyRow(rows, (row) => {
    requireShort(row, 'note', [row.text('note')], LONGEST.note);
    return {
      row: row.row,
      sides: checkedSides(
        row,
        SIDE_NUMBERS.flatMap((side) => sideIn(row, side, scoreIn, asked.wholeNames)),
      ),
      playedAt: header.date && dateIn(row),
      seasonId: seasonIn(row, league),
      note: row.text('note') || null,
    };
  });
  return { games, ignoredColumns: ignored.map(({ name }) => name) };
}
