import { applyEvent, blankBattle } from '../../dist/engine/battle.js';
import { ruleSetNamed } from '../../dist/rules/registry.js';
import { query } from '../postgres.js';
import { startService } from '../service.js';
import { connect } from './client.js';
import { CLIENTS, eachClient } from './drive.js';
import { musterOf, recordBattle, replayOf } from './scripts.js';

const SCRIPTS = 8;
const MORE_THAN_CACHED = 480;
const COMMANDS_IN_PART = 30;
/** As in production: a line of log for each request, and the rate limiter counting, though it never refuses. */
const SETTINGS = { TERCIO_LOG_LEVEL: 'info', TERCIO_RATE_LIMIT: '100000000' };

async function logOf(databaseUrl, id) {
  const commits = await query(databaseUrl, 'SELECT events FROM battle_commits WHERE battle_id = $1 ORDER BY version', [
    id,
  ]);
  return commits.flatMap(({ events }) => events);
}

async function stateHalfway(databaseUrl, { id, request }) {
  const [rules, log] = [ruleSetNamed(request.ruleset), await logOf(databaseUrl, id)];
  return log.slice(0, log.length / 2).reduce((battle, event) => applyEvent(rules, battle, event), blankBattle(rules))
    .game;
}

async function playPart(client, make) {
  const play = await make(client);
  for (let sent = 0; sent < COMMANDS_IN_PART; sent++) await play.next(client);
  return play;
}

async function lightStepOf(client, make) {
  const { id, organiserToken } = await playPart(client, make);
  const { units } = await client.get(organiserToken, `/v1/battles/${id}`);
  const unit = units.find(({ status, joined }) => status === 'standing' && !joined).id;
  let highGround = false;
  return () =>
    client.post(organiserToken, `/v1/battles/${id}/declarations`, {
      units: [{ unit, highGround: (highGround = !highGround) }],
    });
}

/** Each client plays one battle to its end after another. */
export async function startTercio(databaseUrl, options) {
  const service = await startService({ ...SETTINGS, DATABASE_URL: databaseUrl }, options);
  const [clients, key] = [await eachClient(() => connect(service.url)), service.adminKey];
  const request = await musterOf(clients[0], key);
  const scripts = await Promise.all(
    clients
      .slice(0, SCRIPTS)
      .map((client, index) => recordBattle(client, key, { ...request, practiceSeed: `${index}` })),
  );
  const commands = scripts.flatMap((script) => script.commands);

  const ready = [];
  let made = 0;
  const make = (client) => replayOf(client, key, scripts[made++ % SCRIPTS]);
  const stepOf = (client) => {
    let play;
    return async () => {
      // If the battles made beforehand run out, making one counts against Tercio.
      play ??= ready.pop() ?? (await make(client));
      if (!(await play.next(client))) play = undefined;
    };
  };
  return {
    service,
    scripts,
    commands,
    state: await stateHalfway(databaseUrl, scripts[0]),
    steps: clients.map(stepOf),
    /** Makes the battles for this many commands, as the peer's matches are made before it is timed. */
    async prepare(count) {
      const wanted = CLIENTS + (count * SCRIPTS) / commands.length;
      const stock = async (client) => {
        while (ready.length < wanted) ready.push(await make(client));
      };
      await Promise.all(clients.slice(0, 4).map(stock));
    },
    /** For comparison only: the command nearest to the peer's move, which changes one field of one unit. */
    lightSteps: () => Promise.all(clients.map((client) => lightStepOf(client, make))),
    /** Plays part of more battles than the service keeps in memory. */
    fillCache: () =>
      eachClient(async (index) => {
        for (let count = index; count < MORE_THAN_CACHED; count += CLIENTS) await playPart(clients[index], make);
      }),
    stop: () => Promise.all(clients.map((client) => client.close())).then(service.stop),
  };
}
