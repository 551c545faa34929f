// Reading the standings of a league of 1,000 results and of one of 10,000, with the same 40 players.
/* global fetch */
import { performance } from 'node:perf_hooks';
import { ok, send } from './client.js';
import { ms, quantile } from './figures.js';
import { startService } from './service.js';

const SIZES = [1000, 10_000];
const PLAYERS = 40;
const ROWS_IN_FILE = 2500;
const MOST_RATIO = 2;

function fileOf(first, count) {
  const rows = Array.from({ length: count }, (_, at) => {
    const game = first + at;
    const [one, step] = [game % PLAYERS, 1 + (Math.floor(game / PLAYERS) % 19)];
    const sides = [0, 1, 2].map((side) => `Player ${(one + side * step) % PLAYERS},${(game * (7 + side * 6)) % 1500}`);
    return [new Date(Date.UTC(2020, 0, 1, game)).toISOString(), ...sides].join(',');
  });
  return ['Date,Player 1,Points 1,Player 2,Points 2,Player 3,Points 3', ...rows].join('\n');
}

async function leagueOf({ url, adminKey: token }, size) {
  const { id } = ok(await send(`${url}/v1/leagues`, { token, body: { name: 'Bench', visibility: 'public' } }));
  const path = `${url}/v1/leagues/${id}`;
  for (let first = 0; first < size; first += ROWS_IN_FILE) {
    const body = fileOf(first, Math.min(ROWS_IN_FILE, size - first));
    const response = await fetch(`${path}/imports`, {
      method: 'POST',
      headers: { authorization: `Bearer ${token}` },
      body,
    });
    ok({ url: path, status: response.status, body: await response.json() });
  }
  let games = size;
  return {
    async record(playedAt) {
      const sides = [0, 1, 2].map((side) => ({ players: [`Player ${side}`], points: side }));
      ok(await send(`${path}/results`, { token, body: { sides, playedAt } }));
      games++;
    },
    async timeRead() {
      const start = performance.now();
      const read = ok(await send(`${path}/standings`));
      const time = performance.now() - start;
      if (read.games !== games) throw new Error(`The standings count ${read.games} games of ${games}.`);
      return time;
    },
  };
}

/** The leagues take turns, so that whatever else the machine is doing slows both alike. */
async function medians(leagues, reads, before) {
  const times = leagues.map(() => []);
  for (let read = 0; read < reads; read++)
    for (const [at, league] of leagues.entries()) {
      await before?.(league);
      times[at].push(await league.timeRead());
    }
  const [small, large] = times.map((each) => quantile(each, 0.5));
  return { small, large, ratio: large / small };
}

/** Gives median times in ms, for 1,000 results (`small`) and 10,000 (`large`). Throws if a bounded ratio is past 2. */
export async function benchStandings(postgres) {
  const service = await startService({ DATABASE_URL: await postgres.create('standings') });
  try {
    const leagues = [];
    for (const size of SIZES) leagues.push(await leagueOf(service, size));
    await medians(leagues, 20);
    const figures = {
      read: await medians(leagues, 100),
      afterNewResult: await medians(leagues, 20, (league) => league.record()),
      afterLateResult: await medians(leagues, 3, (league) => league.record('2019-01-01')),
    };
    console.log(`\nStandings of ${PLAYERS} players: the median read for 1,000 results, and for 10,000`);
    const names = ['any read', 'first after a new result', 'first after a late result (recounts all)'];
    Object.values(figures).forEach(({ small, large, ratio }, at) =>
      console.log(`  ${names[at]}: ${ms(small)}, ${ms(large)}; ratio ${ratio.toFixed(2)}`),
    );
    if (Math.max(figures.read.ratio, figures.afterNewResult.ratio) > MOST_RATIO)
      throw new Error(`Reading 10,000 results took more than ${MOST_RATIO} times as long as 1,000.`);
    return figures;
  } finally {
    await service.stop();
  }
}
