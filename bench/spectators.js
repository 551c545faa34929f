// 1,000 spectators of one battle, half in each language. Their clients run in this process, on the same cores.
import { performance } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { follow, ok, send } from './client.js';
import { ms, peakRssMb, quantile } from './figures.js';
import { startService } from './service.js';

const SPECTATORS = 1000;
const DIALLING_AT_ONCE = 100;
const COMMANDS_BEFORE = 50;
const COMMANDS_SPACED = 20;
const BURST_MS = 4000;
const PATIENCE_MS = 60_000;
const BONUS = { reason: 'Bonus', points: [{ side: 'dwarfs', points: 1 }] };

class Crowd {
  streams = [];
  cursors = Array(SPECTATORS).fill(0);
  outOfOrder = 0;
  /** When the command that makes an event was sent, by the event's `seq`, and how long after it each one heard. */
  sentAt = new Map();
  delays = [];

  async join(url) {
    const joinOne = (index) =>
      follow(`${url}/stream?lang=${index % 2 ? 'es' : 'en'}`, undefined, (seq) => {
        if (seq !== this.cursors[index] + 1) this.outOfOrder++;
        this.cursors[index] = seq;
        if (this.sentAt.has(seq)) this.delays.push(performance.now() - this.sentAt.get(seq));
      });
    for (let first = 0; first < SPECTATORS; first += DIALLING_AT_ONCE) {
      const batch = Array.from({ length: DIALLING_AT_ONCE }, (_, index) => joinOne(first + index));
      this.streams.push(...(await Promise.all(batch)));
    }
  }

  async reach(version) {
    const giveUp = performance.now() + PATIENCE_MS;
    while (this.cursors.some((cursor) => cursor < version)) {
      if (performance.now() > giveUp) throw new Error(`Not every spectator got event ${version}.`);
      await sleep(2);
    }
    if (this.outOfOrder > 0) throw new Error(`${this.outOfOrder} events were skipped or repeated.`);
  }
}

async function measure(service, crowd) {
  const sides = ['Dwarfs', 'Raiders', 'Wardens'].map((name) => ({ name }));
  const body = { ruleset: 'three-way', visibility: 'public', sides };
  const created = ok(await send(`${service.url}/v1/battles`, { token: service.adminKey, body }));
  const url = `${service.url}/v1/battles/${created.id}`;
  let { version } = created;
  const command = async () => {
    ({ version } = ok(await send(`${url}/adjustments`, { token: created.organiserToken, body: BONUS })));
  };
  const timed = async (work) => {
    const start = performance.now();
    await work();
    await crowd.reach(version);
    return performance.now() - start;
  };

  for (let count = 0; count < COMMANDS_BEFORE; count++) await command();
  const backlog = version;
  const joinMs = await timed(() => crowd.join(url));
  for (let count = 0; count < COMMANDS_SPACED; count++) {
    await sleep(250);
    crowd.sentAt.set(version + 1, performance.now());
    await timed(command);
  }
  const before = version;
  let commands = 0;
  const burstMs = await timed(async () => {
    for (const end = performance.now() + BURST_MS; performance.now() < end; commands++) await command();
  });
  return {
    spectators: SPECTATORS,
    backlog,
    joinMs,
    medianMs: quantile(crowd.delays, 0.5),
    p99Ms: quantile(crowd.delays, 0.99),
    commandsPerSecond: Math.round((commands / burstMs) * 1000),
    deliveriesPerSecond: Math.round((((version - before) * SPECTATORS) / burstMs) * 1000),
    delivered: version * SPECTATORS,
    peakRssMb: peakRssMb(service.pid),
  };
}

export async function benchSpectators(postgres) {
  const service = await startService({ DATABASE_URL: await postgres.create('spectators') });
  const crowd = new Crowd();
  try {
    const figures = await measure(service, crowd);
    const { backlog, joinMs, medianMs, p99Ms, commandsPerSecond, deliveriesPerSecond, delivered } = figures;
    console.log(`${SPECTATORS} spectators of one battle: ${delivered} events delivered, none skipped or repeated`);
    console.log(`  all connect and read the ${backlog} events so far: ${ms(joinMs)}`);
    console.log(`  from sending a command to a spectator's hearing it: median ${ms(medianMs)}, p99 ${ms(p99Ms)}`);
    console.log(
      `  one client with no pause: ${commandsPerSecond} commands and ${deliveriesPerSecond} deliveries a second`,
    );
    console.log(`  the service's peak RSS: ${figures.peakRssMb} MB`);
    return figures;
  } finally {
    for (const stream of crowd.streams) stream.close();
    await service.stop();
  }
}
