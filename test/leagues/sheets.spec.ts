import 'reflect-metadata';
import fc from 'fast-check';
import { foldName } from '../../src/clubs/players.service.js';
import { readGames } from '../../src/leagues/sheets/read-games.js';
import { resultsCsv } from '../../src/leagues/sheets/write.js';

const LEAGUE: any = { seasons: [] };
const HEADER = 'Date,Player 1,Points 1,Player 2,Points 2\n';
const read = (text: string | Buffer, asked = {}) => readGames(Buffer.from(text), LEAGUE, asked).games;
const dated = (dates: string[], asked = {}) =>
  read(HEADER + dates.map((date) => `"${date}",Ana,1,Bea,0`).join('\n'), asked).map(({ playedAt }) =>
    playedAt!.toISOString().replace('T00:00:00.000Z', ''),
  );
const scored = (scores: string[], asked = {}) =>
  read(HEADER + scores.map((score) => `2026-03-14,Ana,"${score}",Bea,0`).join('\n'), asked).map(
    ({ sides }) => sides[0]!.points,
  );

test('a file from a Spanish Excel gives the same games as a clean one', () => {
  const clean = `${HEADER}2026-03-14,Íñigo,1250.5,Ana + Bea,900\n2026-04-01,Ana,82.5,Íñigo,1300\n`;
  const saved =
    'Liga de los sábados;;;;\r\n;;;;\r\nFecha;Jugador A;Puntos A;Jugador B;Puntos B\r\n' +
    '14/03/26;Íñigo ;1.250,5;Ana/Bea;900\r\n;;;;\r\n01/04/26;Ana;82,5;Íñigo;1.300\r\n;;;;\r\n';
  const games = (file: string | Buffer) => read(file).map(({ row, ...game }) => game);
  expect(games(clean)[0]).toMatchObject({
    playedAt: new Date('2026-03-14'),
    sides: [
      { players: ['Íñigo'], points: 1250.5 },
      { players: ['Ana', 'Bea'], points: 900 },
    ],
  });
  expect(games(Buffer.from(saved, 'latin1'))).toEqual(games(clean));
  expect(games(`\uFEFF${saved}`)).toEqual(games(clean));
});

describe('dates', () => {
  test.each([
    ...['2026/3/14', '20260314', '14.03.2026', '3/14/26', '14-mar-26', '14 de marzo de 2026', 'March 14th, 2026'],
    ...['sáb, 14 mar. 2026', 'Saturday, 14 March 2026', '46095', '14/03/2026 0:00'],
  ])('%s', (cell) => expect(dated([cell])).toEqual(['2026-03-14']));

  test.each(['2026-03-14T19:30:00+01:00', '3/14/2026 6:30 PM', '14/03/2026 18:30:00', '46095,7708333333'])(
    '%s',
    (cell) => expect(dated([cell])).toEqual(['2026-03-14T18:30:00.000Z']),
  );

  test('another row or a parameter says which is the day', () => {
    expect(dated(['01/02/2026', '14/03/2026'])[0]).toBe('2026-02-01');
    expect(dated(['01/02/2026', '03/14/2026'])[0]).toBe('2026-01-02');
    expect(dated(['01/02/2026'], { dates: 'month-first' })).toEqual(['2026-01-02']);
    expect(dated(['02/02/2026', 'mar, 7 abr 2026'])).toEqual(['2026-02-02', '2026-04-07']);
  });

  test.each([
    [['2026-03-14', '01/02/2026'], /Row 3, column "Date".*2026-02-01 or 2026-01-02.*dates=day-first/],
    [['26-03-14'], /Row 2.*2014-03-26 or 2026-03-14/],
    [['14/03/2026', '03/15/2026'], /Row 3.*order of row 2/],
    [['2026-02-30'], /Row 2.*not a date/],
    [['14-Mar'], /not a date with its year/],
    [['2026-03-14 25:00'], /not a date/],
    [['2026-03-14 18:00 CET'], /not a date/],
    [['2026-03-14', ''], /Row 3.*missing/],
  ])('%j is refused', (cells, message) => expect(() => dated(cells)).toThrow(message));
});

test('1.250 is read only where another cell or a parameter shows the decimal mark', () => {
  expect(() => scored(['900', '1.250'])).toThrow(/Row 3, column "Points 1".*1250 or 1.25.*decimal=/);
  expect(() => scored(['82,5', '1.5', '1.250'])).toThrow(/Row 4/);
  expect(scored(['1.250', '82,5'])).toEqual([1250, 82.5]);
  expect(scored(['1.250', '1,250'], { decimal: 'point' })).toEqual([1.25, 1250]);
  expect(scored(['1,25E+03', '1 250 pts', '-20'])).toEqual([1250, 1250, -20]);
});

test.each([
  ['2026-03-14,Ana,5,,', /Row 2: a game needs two sides/],
  ['2026-03-14,Ana,5,,3', /Row 2, column "Points 2": side 2 has no player/],
  ['2026-03-14,Ana,5,Bea,', /Row 2: There are no points for Bea/],
  ['2026-03-14,Ana,5, ANA,3', /Row 2: ANA is named twice/],
  ['2026-03-14,Ana,#N/A,Bea,3', /Row 2, column "Points 1": "#N\/A" is not a number/],
  ['2026-03-14,"Ana\nMaría",5,Bea,3', /Row 2, column "Player 1": a line break/],
  ['2026-03-14,Ana,82,5,Bea,3', /Row 2: it has more cells than the header/],
])('%j is refused', (row, message) => expect(() => read(HEADER + row)).toThrow(message));

test('whatever the names and scores, an export is read back the same', () => {
  const bits = ['Ana', 'ñ', ' ', '+', ' + ', '&', '/', '\\', '-', '=1', ',', ';', '"', "'", '@', 'n/a', '<b>'];
  const name = fc
    .array(fc.constantFrom(...bits), { minLength: 1, maxLength: 4 })
    .map((parts) => parts.join('').trim().replace(/ +/g, ' '))
    .filter(Boolean);
  const player = fc.record({ name, army: fc.option(name, { nil: undefined }) });
  const players = fc.uniqueArray(player, { minLength: 2, maxLength: 5, selector: (each) => foldName(each.name) });
  const points = fc.integer({ min: -2_000_000, max: 2_000_000 }).map((whole) => whole / 1000);
  const separator = fc.constantFrom(...(['comma', 'semicolon'] as const));
  const law = fc.property(players, points, separator, ([first, ...rest], score, between) => {
    const sides = [[first!], rest].map((team, at) => ({ players: team, points: score, place: at + 1 }));
    const result: any = { playedAt: new Date(1_700_000_000_123), sides, note: first!.name };
    const [game] = read(resultsCsv(LEAGUE, [result], between === 'comma' ? 'en' : 'es', between));
    const again = game!.sides.map(({ players: names, points, place, army, armies }) => ({
      players: names.map((each, at) => ({ name: each, army: armies?.[at] ?? army })),
      points,
      place,
    }));
    expect({ playedAt: game!.playedAt, sides: again, note: game!.note }).toEqual(result);
  });
  fc.assert(law, { seed: 8, numRuns: 100 });
});

test('case, spacing, Unicode form and invisible marks make no new player, and accents do', () => {
  const spellings = ['José Weiß', ' JOSÉ\u00a0 WEISS ', 'Jose\u0301 weiß', 'Ｊosé Weiẞ', 'Jo\u200bsé Weiß\ufeff'];
  expect(new Set(spellings.map(foldName)).size).toBe(1);
  expect(foldName('Jose Weiß')).not.toBe(foldName('José Weiß'));
});
