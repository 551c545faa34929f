// Whether a long battle, or a large database, makes a command or a cold load dearer. One client, and the two by turns.
import { performance } from 'node:perf_hooks';
import { ms, quantile } from '../figures.js';
import { query } from '../postgres.js';
import { startService } from '../service.js';
import { connect } from './client.js';
import { musterOf, recordBattle, replayOf } from './scripts.js';

const BATTLES = 5;
const RESTARTS = 4;
const COMMANDS_EACH = 40;
/** Past the round figure, so that a cold load has half the usual run of events to fold after its snapshot. */
const PAST_SNAPSHOT = 100;
const UNITS_DECLARED = 8;

/** Copies of a stored battle, with its log and its tokens. */
const COPY = `
  WITH copy AS (
    INSERT INTO battles (id, club_id, ruleset, name, visibility, status, version, turn, log_format, secret, sides)
    SELECT gen_random_uuid(), club_id, ruleset, name, visibility, status, version, turn, log_format, secret, sides
      FROM battles, generate_series(1, $2 - (SELECT count(*) FROM battles)) WHERE id = $1 RETURNING id
  ), log AS (
    INSERT INTO battle_commits SELECT copy.id, version, events FROM copy, battle_commits WHERE battle_id = $1
  )
  INSERT INTO credentials (id, hash, kind, club_id, battle_id, seat)
  SELECT gen_random_uuid(), md5(copy.id || hash) || md5(hash || copy.id), kind, club_id, copy.id, seat
    FROM copy, credentials WHERE battle_id = $1`;

class Site {
  constructor(url) {
    this.url = url;
  }

  async restart() {
    await this.stop();
    this.service = await startService({ DATABASE_URL: this.url });
    this.client = connect(this.service.url);
    this.key = this.service.adminKey;
    return this;
  }

  async stop() {
    await this.client?.close();
    await this.service?.stop();
  }

  /** A real battle, played halfway, and then drawn out with declarations until it has this many events. */
  async battleOf(events) {
    this.script ??= await recordBattle(this.client, this.key, {
      ...(await musterOf(this.client, this.key)),
      practiceSeed: 'growth',
    });
    const { commands } = this.script;
    const half = commands.findIndex(({ route }, index) => index > commands.length / 2 && route === '/end-turn');
    const replay = await replayOf(this.client, this.key, this.script);
    for (let sent = 0; sent < half; sent++) await replay.next(this.client);

    const path = `/v1/battles/${replay.id}`;
    const read = () => this.client.get(replay.organiserToken, path);
    let { units, version } = await read();
    const standing = units.filter(({ status, joined }) => status === 'standing' && !joined);
    const declare = async (count) => {
      const declared = standing.slice(0, count).map((unit) => ({ unit: unit.id, highGround: (unit.up = !unit.up) }));
      ({ version } = await this.client.post(replay.organiserToken, `${path}/declarations`, { units: declared }));
    };
    while (version < events) await declare(Math.min(UNITS_DECLARED, events - version));
    return { read, command: () => declare(1) };
  }

  async fill(count) {
    const sides = ['Red', 'Green', 'Blue'].map((name) => ({ name }));
    const { id } = await this.client.post(this.key, '/v1/battles', { ruleset: 'three-way', sides });
    await query(this.url, COPY, [id, count]);
    await query(this.url, 'VACUUM ANALYZE');
    await query(this.url, 'CHECKPOINT');
  }
}

async function timeInto(times, work) {
  const start = performance.now();
  await work();
  times.push(performance.now() - start);
}

export async function benchGrowth(postgres) {
  console.log('\nGrowth: making battles...');
  const [small, large] = [new Site(await postgres.create('small')), new Site(await postgres.create('large'))];
  const sites = [await small.restart(), await large.restart()];
  const groups = [
    { site: small, events: 1000 },
    { site: small, events: 10_000 },
    { site: large, events: 1000 },
  ];
  for (const group of groups) {
    Object.assign(group, { battles: [], cold: [], commands: [] });
    for (let made = 0; made < BATTLES; made++)
      group.battles.push(await group.site.battleOf(group.events + PAST_SNAPSHOT));
  }
  const warmers = await Promise.all(sites.map((site) => site.battleOf(1000 + PAST_SNAPSHOT)));
  await small.fill(10_000);
  await large.fill(100_000);

  console.log('  measuring...');
  for (let restart = 0; restart < RESTARTS; restart++) {
    for (const site of sites) await site.restart();
    // Cold is to mean a battle that is in no cache, not code that has never run.
    for (const warmer of warmers) for (let read = 0; read < 20; read++) await warmer.read();
    for (let index = 0; index < BATTLES; index++)
      for (const { battles, cold } of groups) await timeInto(cold, battles[index].read);
  }
  for (const warmer of warmers) for (let sent = 0; sent < 1000; sent++) await warmer.command();
  for (let sent = 0; sent < COMMANDS_EACH * BATTLES; sent++)
    for (const { battles, commands } of groups) await timeInto(commands, battles[sent % BATTLES].command);
  for (const site of sites) await site.stop();

  const [base, long, crowded] = groups;
  const compare = (name, group) => {
    const ratios = ['commands', 'cold'].map((kind) => {
      const [time, against] = [group, base].map((each) => quantile(each[kind], 0.5));
      const ratio = Number((time / against).toFixed(2));
      console.log(`  ${name}, ${kind === 'cold' ? 'cold load' : 'a command'}: ${ms(time)} to ${ms(against)}, ${ratio}`);
      return [kind, ratio];
    });
    return Object.fromEntries(ratios);
  };
  return {
    events: compare('10,000 events against 1,000', long),
    battles: compare('100,000 stored battles against 10,000', crowded),
  };
}
