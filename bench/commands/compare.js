// Tercio, the peer and the floor, by turns, so that anything else on the machine falls on all alike.
import { ms, peakRssMb, quantile } from '../figures.js';
import { query } from '../postgres.js';
import { CLIENTS, drive } from './drive.js';
import { startFloor, startPeer } from './rivals.js';
import { startTercio } from './tercio.js';

const NAMES = {
  tercio: 'Tercio on PostgreSQL',
  tercioLight: 'Tercio, one declaration over and over (in no ratio)',
  peerMemory: 'boardgame.io in memory',
  peerPostgres: 'boardgame.io on PostgreSQL',
  floor: 'node:http and one INSERT',
};
const WARM_UPS = 2;

const rounded = (number) => Number(number.toFixed(2));

async function requireDurable(url) {
  for (const setting of ['fsync', 'synchronous_commit']) {
    const [row] = await query(url, `SHOW ${setting}`);
    if (row[setting] !== 'on') throw new Error(`${setting} is off`);
  }
}

function describeWorkload({ scripts, commands, state }) {
  const counts = new Map();
  for (const { route } of commands) {
    const kind = route.replace(/\/combats\/[^/]+\//, '/combats/{id}/');
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
  }
  const mix = [...counts]
    .sort((a, b) => b[1] - a[1])
    .map(([route, count]) => `${route} ${((100 * count) / commands.length).toFixed(0)}%`);
  const events = scripts.reduce((total, script) => total + script.commands.at(-1).version, 0);
  console.log(`Commands from ${CLIENTS} clients, replaying ${scripts.length} three-way battles`);
  console.log(`  ${commands.length} commands, ${events} events, a state of ${JSON.stringify(state).length} bytes`);
  console.log(`  ${mix.join(', ')}`);
}

function summaryOf(name, runs) {
  const median = (figure) =>
    quantile(
      runs.map((run) => run[figure]),
      0.5,
    );
  const [perSecond, p50, p99] = ['perSecond', 'p50', 'p99'].map(median);
  const paces = runs.map((run) => run.perSecond.toFixed(0)).join(', ');
  console.log(`  ${NAMES[name]}: ${perSecond.toFixed(0)} a second (${paces}), median ${ms(p50)}, p99 ${ms(p99)}`);
  return { perSecond: Math.round(perSecond), p99: rounded(p99) };
}

export async function benchCommands(postgres, { quick }) {
  const [rounds, seconds] = quick ? [3, 5] : [5, 10];
  const url = await postgres.create('tercio');
  await requireDurable(url);
  const tercio = await startTercio(url);
  describeWorkload(tercio);
  const contenders = {
    tercio,
    tercioLight: { steps: await tercio.lightSteps() },
    peerMemory: await startPeer(undefined, tercio.state),
    peerPostgres: await startPeer(await postgres.create('peer'), tercio.state),
    floor: await startFloor(
      await postgres.create('floor'),
      tercio.commands.map(({ body }) => body),
    ),
  };

  const runs = Object.fromEntries(Object.keys(contenders).map((name) => [name, []]));
  for (let round = -WARM_UPS; round < rounds; round++) {
    console.log(round < 0 ? '  warming up...' : `  round ${round + 1} of ${rounds}...`);
    for (const [name, { steps, prepare }] of Object.entries(contenders)) {
      await prepare?.(1.3 * seconds * Math.max(1000, ...runs[name].map(({ perSecond }) => perSecond)));
      runs[name].push(await drive(steps, seconds));
      // The peer answers before it stores, and nobody should pay for another's unwritten pages.
      await query(url, 'CHECKPOINT');
    }
  }
  console.log('  filling the cache...');
  await tercio.fillCache();
  const megabytes = peakRssMb(tercio.service.pid);
  await Promise.all(Object.values(contenders).map(({ stop }) => stop?.()));

  const figures = Object.fromEntries(
    Object.entries(runs).map(([name, all]) => [name, summaryOf(name, all.slice(WARM_UPS))]),
  );
  console.log(`  Tercio's peak resident memory, with its cache full: ${megabytes} MB`);
  const against = (name) => rounded(figures.tercio.perSecond / figures[name].perSecond);
  return {
    vsPeerPostgres: against('peerPostgres'),
    vsPeerMemory: against('peerMemory'),
    vsFloor: against('floor'),
    ...figures,
    megabytes,
  };
}
