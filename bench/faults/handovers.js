// What one instance has acknowledged must hold at once on the other, which has just cached the state before it.
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { follow, ok, send } from '../client.js';
import { BONUS } from './load.js';

/** Requests to one instance alone, as the organiser unless another token is given. */
function clientOf({ url }, { path, organiserToken: token }) {
  return (route, body, more) => send(url + path + route, { token, body, ...more });
}

const at = (version) => ({ headers: { 'if-match': `"${version}"` } });

function expectStatus({ status, body }, expected, what) {
  assert.equal(
    status,
    expected,
    `${what} was answered ${status}, not ${expected}: ${JSON.stringify(body).slice(0, 200)}`,
  );
}

async function readsAndVersions(table, here, there) {
  for (const route of ['', '/actions', '/score', '/events?limit=1']) {
    table.note(await there('/adjustments', BONUS));
    const { version } = table.note(await here('/adjustments', BONUS));
    assert.equal(ok(await there(route)).version, version, `Stale read of the battle's "${route}".`);
  }
  const old = table.note(await there('/adjustments', BONUS)).version;
  table.note(await here('/adjustments', BONUS));
  expectStatus(await there('/adjustments', BONUS, at(old)), 412, 'A write on an old version');
  const { version } = table.note(await here('/adjustments', BONUS));
  const answer = await there('/adjustments', BONUS, at(version));
  expectStatus(answer, 200, 'A write on the newest version');
  table.note(answer);
}

async function refusals(table, here, there) {
  table.note(await here('/finish', {}));
  expectStatus(await there('/adjustments', BONUS), 409, 'A write to a finished battle');
  table.note(await here('/reopen', {}));
  const answer = await there('/adjustments', BONUS);
  expectStatus(answer, 200, 'A write to a reopened battle');
  table.note(answer);
}

async function twins(table, here, there) {
  const key = randomUUID();
  const answers = await Promise.all([here, there, here, there].map((each) => each('/adjustments', BONUS, { key })));
  for (const answer of answers) assert.deepEqual(ok(answer), answers[0].body, 'One key was given two answers.');
  table.note(answers[0]);
}

/** Each kind of request is the first to meet a revocation, or an earlier one could have emptied a cache for it. */
async function revocations(table, here, there, { url }) {
  const [seat] = table.seats;
  const key = randomUUID();
  const requests = {
    read: (token) => there('/actions', undefined, { token }),
    write: (token) => there('/dice', { dice: 'table' }, { token }),
    'write that is against the rules': (token) => there('/adjustments', BONUS, { token }),
    'repeated write': (token) => there('/dice', { dice: 'server' }, { token, key }),
  };
  for (const [kind, request] of Object.entries(requests)) {
    const { token } = seat;
    table.note(await there('/dice', { dice: 'table' }, { token }));
    const { version } = table.note(await requests['repeated write'](token));
    const heard = [];
    const stream = await follow(`${url}${table.path}/stream?cursor=${version}`, token, (seq) => heard.push(seq));
    seat.token = ok(await here('/tokens', { seat: seat.id })).token;
    expectStatus(await request(token), 401, `A revoked token's ${kind}`);
    table.note(await there('/adjustments', BONUS));
    await table.link.until("a revoked token's stream to end", () => !stream.isOpen || heard.length > 0);
    assert.deepEqual(heard, [], "A revoked token's stream went on.");
  }
}

export async function handOver(table, one, other) {
  const [here, there] = [clientOf(one, table), clientOf(other, table)];
  for (const check of [readsAndVersions, refusals, twins, revocations]) await check(table, here, there, other);
}

/** The battle is made by a transaction of many statements, not by the path of commands. */
export async function twinCreations(services, request) {
  const key = randomUUID();
  const create = ({ url, adminKey: token }) => send(`${url}/v1/battles`, { token, key, body: request });
  const [one, other] = await Promise.all(services.map(create));
  assert.deepEqual(ok(one), ok(other), 'One key made two battles.');
  return one;
}
