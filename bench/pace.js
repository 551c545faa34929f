// A battle's commands on a service of its own, on loopback, with and without odds being asked meanwhile.
/* global fetch */
import { readFileSync } from 'node:fs';
import { performance } from 'node:perf_hooks';
import { ms, quantile } from './figures.js';
import { THREE_REGIMENTS } from './regiments.js';
import { startService } from './service.js';

const ASKERS = 4;
const TURNS = 5;
const COMMANDS_IN_TURN = 100;
/** Two rounds cannot be exact, so that one is simulated. */
const QUESTIONS = [THREE_REGIMENTS, { ...THREE_REGIMENTS, rounds: 2, samples: 100 }];

function clientOf({ url, adminKey }) {
  return async (path, body) => {
    const headers = { authorization: `Bearer ${adminKey}`, 'content-type': 'application/json' };
    const response = await fetch(
      url + path,
      body ? { method: 'POST', headers, body: JSON.stringify(body) } : { headers },
    );
    if (!response.ok) throw new Error(`${path}: ${response.status} ${await response.text()}`);
    return response.json();
  };
}

/** Gives a command that is always legal, and is decided, logged and committed like any other. */
async function openBattle(call) {
  const sides = [];
  for (const name of ['dwarfs', 'raiders', 'wardens']) {
    const list = JSON.parse(readFileSync(new URL(`../examples/armies/${name}.json`, import.meta.url), 'utf8'));
    sides.push({ name, players: [{ rosterId: (await call('/v1/rosters', list)).id }] });
  }
  const path = `/v1/battles/${(await call('/v1/battles', { ruleset: 'three-way', sides })).id}`;
  const [{ id: unit }] = (await call(path)).units;
  return (count) => call(`${path}/declarations`, { units: [{ unit, highGround: count % 2 === 0 }] });
}

async function timeCommands(command) {
  const times = [];
  for (let count = 0; count < COMMANDS_IN_TURN; count++) {
    const start = performance.now();
    await command(count);
    times.push(performance.now() - start);
  }
  return times;
}

async function whileAsking(call, work) {
  let [asking, answered] = [true, 0];
  const askers = Array.from({ length: ASKERS }, async (_, index) => {
    for (; asking; answered++) await call('/v1/odds/rounds', QUESTIONS[index % QUESTIONS.length]);
  });
  const [times] = await Promise.all([work().finally(() => (asking = false)), ...askers]);
  return { times, answered };
}

async function compare(call) {
  const command = await openBattle(call);
  await whileAsking(call, () => timeCommands(command));
  const [alone, beside] = [[], []];
  let questions = 0;
  // By turns, so that anything else on the machine falls on both alike.
  for (let turn = 0; turn < TURNS; turn++) {
    alone.push(...(await timeCommands(command)));
    const { times, answered } = await whileAsking(call, () => timeCommands(command));
    beside.push(...times);
    questions += answered;
  }
  const pace = (times) => `median ${ms(quantile(times, 0.5))}, 95th percentile ${ms(quantile(times, 0.95))}`;
  console.log(`A battle's commands, ${alone.length} each way, over HTTP with the embedded database`);
  console.log(`  alone: ${pace(alone)}`);
  console.log(`  while ${ASKERS} clients ask for rounds without a pause (${questions} answers): ${pace(beside)}`);
}

export async function benchPace() {
  const service = await startService();
  try {
    await compare(clientOf(service));
  } finally {
    await service.stop();
  }
}
