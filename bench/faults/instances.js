// Two instances on one database. Each request goes to either, by lot.
import assert from 'node:assert/strict';
import { query } from '../postgres.js';
import { handOver, twinCreations } from './handovers.js';
import { anyOf, Link } from './link.js';
import { listen } from './listener.js';
import { Load, SMALL_BATTLE } from './load.js';
import { withServices } from './stage.js';
import { Table } from './table.js';

const TERMINATE = `SELECT pg_terminate_backend(pid) FROM pg_stat_activity
  WHERE datname = current_database() AND backend_type = 'client backend' AND pid <> pg_backend_pid()`;

export function twoInstances({ postgres, quick, progress }) {
  const [rounds, writesInRound] = quick ? [4, 100] : [20, 200];
  return withServices(async (start) => {
    const url = await postgres.create('instances');
    const services = await Promise.all([1, 2].map(() => start({ DATABASE_URL: url })));
    const link = new Link(() => anyOf(services));

    const handed = [];
    for (let round = 1; round <= rounds; round++) {
      const table = new Table(link, await twinCreations(services, SMALL_BATTLE));
      await handOver(table, services[round % 2], services[1 - (round % 2)]);
      handed.push(table);
      progress(`hand-over ${round} of ${rounds}`);
    }

    const load = await Load.start(link, services[0].adminKey);
    load.tables.push(...handed);
    const listeners = await Promise.all(services.map((service) => listen(service, load.first)));
    let terminated = 0;
    for (let round = 1; round <= rounds; round++) {
      await link.untilMore('acknowledged', writesInRound);
      terminated += (await query(url, TERMINATE)).length;
      progress(`race ${round} of ${rounds}`);
    }
    await link.untilMore('acknowledged', writesInRound / 4);
    const { summary, firstLog } = await load.settle();
    for (const expectHeard of listeners) await expectHeard(firstLog);
    assert.ok(terminated > 0, 'No connection was terminated.');
    return `${rounds} hand-overs; ${summary}; a stream on each carried all ${firstLog.length} events of a battle while ${terminated} database connections were terminated`;
  });
}
