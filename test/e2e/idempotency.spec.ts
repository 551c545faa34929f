import { DataSource } from 'typeorm';
import { HousekeepingService } from '../../src/platform/database/housekeeping.service.js';
import { NAMES, newBattle, ok, openBidding } from '../support/battle.js';
import { startService, type Service } from '../support/service.js';

let service: Service;
beforeAll(async () => {
  service = await startService();
});
afterAll(() => service.stop());

const key = (text: string) => ({ 'idempotency-key': text });
const query = (sql: string) => service.app.get(DataSource).query(sql);
const bonus = (points: number) => ({ reason: 'Bonus', points: [{ side: 'dwarfs', points }] });
const NEW_BATTLE = { ruleset: 'three-way', sides: NAMES.map((name) => ({ name })) };

test('a repeat gets the first answer and rolls nothing, even when its If-Match is stale by now', async () => {
  const battle = await newBattle(service);
  const [caster] = await battle.begin();
  const headers = { ...key('cast'), 'if-match': `"${(await battle.state()).version}"` };
  const cast = () =>
    battle.post(caster, '/magic/casts', { dice: 1, spell: { name: 'Mist', castingValue: 9, target: 'none' } }, headers);
  const first = await cast();
  const after = await battle.state();
  const again = await cast();
  expect([again.status, again.body, again.headers['idempotent-replayed']]).toEqual([200, first.body, 'true']);
  expect(await battle.state()).toEqual(after);
});

test('ten at once are applied once', async () => {
  const battle = await newBattle(service);
  const answers = await Promise.all(
    Array.from({ length: 10 }, () => battle.post('organiser', '/adjustments', bonus(5), key('once'))),
  );
  expect(new Set(answers.map((answer) => ok(answer).version)).size).toBe(1);
  expect(ok(await battle.get('/score')).sides[0].total).toBe(5);
});

test('a key is for one request of one token, and a refusal does not use it up', async () => {
  const battle = await newBattle(service);
  expect((await battle.post('organiser', '/adjustments', { reason: 'Nothing' }, key('k'))).status).toBe(409);
  ok(await battle.post('organiser', '/adjustments', bonus(5), key('k')));
  expect((await battle.post('organiser', '/adjustments', bonus(6), key('k'))).body.code).toBe('idempotency-key-reused');
  expect((await battle.post('organiser', '/finish', {}, key('k'))).body.code).toBe('idempotency-key-reused');
  expect(ok(await battle.post('dwarfs', '/alliances', { with: 'raiders' }, key('k'))).events[0].type).toBe(
    'alliance.made',
  );
});

test("a bid's key is held to its bid once that is revealed", async () => {
  const battle = await newBattle(service);
  const [first, second] = await openBidding(battle);
  const bid = (dice: number) => battle.post(first, '/magic/dispels', { dice }, key('bid'));
  const answer = ok(await bid(2));
  expect((await battle.post(first, '/concessions', {}, key('bid'))).body.code).toBe('idempotency-key-reused');
  ok(await battle.post(second, '/magic/dispels', { dice: 0 }));
  expect([(await bid(2)).body, (await bid(3)).body.code]).toEqual([answer, 'idempotency-key-reused']);
});

test('a repeated creation gives the same battle and tokens, which the database cannot read', async () => {
  const answers = await Promise.all(
    [1, 2, 3].map(() => service.post('/v1/battles', NEW_BATTLE, { headers: key('new') })),
  );
  expect(answers.map(({ status, body }) => [status, body])).toEqual(answers.map(() => [201, answers[0]!.body]));
  const records = await query('SELECT * FROM idempotency_records');
  const stored = JSON.stringify([
    records.map(({ response }: any) => Buffer.from(response, 'base64').toString()),
    records,
    await query('SELECT * FROM credentials'),
  ]);
  expect(stored).not.toContain(answers[0]!.body.organiserToken);
});

test('records expire', async () => {
  const create = async () => ok(await service.post('/v1/battles', NEW_BATTLE, { headers: key('old') })).id;
  const first = await create();
  await query(`UPDATE idempotency_records SET expires_at = now() - interval '1 second'`);
  expect(await create()).not.toBe(first);
  await service.app.get(HousekeepingService).sweep();
  expect(await query('SELECT key FROM idempotency_records')).toEqual([{ key: 'old' }]);
});
