import { DataSource } from 'typeorm';
import { newBattle, ok, openStream, type TestBattle } from '../support/battle.js';
import { startService, type Service } from '../support/service.js';

let service: Service;
beforeAll(async () => {
  service = await startService({ TERCIO_CORS_ORIGINS: 'https://club.example' });
});
afterAll(() => service.stop());

const follow = (battle: TestBattle, headers = {}) =>
  openStream(`${service.url}${battle.path}/stream`, {
    authorization: `Bearer ${battle.tokenOf('dwarfs')}`,
    ...headers,
  });
const nudge = async (battle: TestBattle, reason = 'Bonus') =>
  ok(await battle.post('organiser', '/adjustments', { reason, points: [{ side: 'dwarfs', points: 1 }] }));

test('the stream gives the whole log, as the pages do, then what happens next', async () => {
  const battle = await newBattle(service);
  const { version } = await battle.playUntil(({ turn }) => turn === 7);
  const paged: any[] = [];
  for (let cursor = '0'; cursor;) {
    const page = ok(await battle.get(`/events?limit=37&cursor=${cursor}`, 'dwarfs'));
    paged.push(...page.items);
    cursor = page.nextCursor;
  }
  expect(paged.map(({ seq }) => seq)).toEqual(Array.from({ length: version }, (_, index) => index + 1));
  expect(version).toBeGreaterThan(200);

  const stream = await follow(battle, { origin: 'https://club.example' });
  expect(Object.fromEntries(stream.response.headers)).toMatchObject({
    'content-type': 'text/event-stream',
    'access-control-allow-origin': 'https://club.example',
  });
  expect(await stream.next(version)).toEqual(paged.map((event) => ({ id: event.seq, ...event })));
  const forged = 'x\n\nid: 1\ndata: {}';
  await nudge(battle, forged);
  expect(await stream.next(1)).toMatchObject([{ id: version + 1, data: { reason: forged } }]);
  stream.close();
});

test('Last-Event-ID resumes with no gap and no repeat', async () => {
  const battle = await newBattle(service);
  const { version } = await nudge(battle);
  const stream = await follow(battle, { 'last-event-id': String(version - 2) });
  await Promise.all([nudge(battle), nudge(battle), nudge(battle)]);
  expect((await stream.next(5)).map(({ id }) => id - version)).toEqual([-1, 0, 1, 2, 3]);
  stream.close();
  expect((await battle.get('/stream', 'dwarfs', { 'last-event-id': 'last' })).status).toBe(400);
});

test('a ticket opens one stream, for a while, and is no token', async () => {
  const [battle, other] = [await newBattle(service), await newBattle(service)];
  const { ticket, href } = ok(await battle.post('dwarfs', '/stream/tickets'));
  const stream = await openStream(`${service.url}${href}`);
  expect(await stream.next(1)).toMatchObject([{ type: 'battle.created' }]);
  stream.close();

  expect((await battle.get('/stream', null)).status).toBe(401);
  expect((await other.get(`/stream?ticket=${ticket}`, null)).status).toBe(401);
  expect((await service.get(battle.path, { token: ticket })).status).toBe(401);
  await service.app.get(DataSource).query(`UPDATE stream_tickets SET expires_at = now() - interval '1 second'`);
  expect((await service.get(href, { token: null })).status).toBe(401);
});

test("a revoked token's stream ends before the next event", async () => {
  const battle = await newBattle(service);
  const stream = await follow(battle);
  await stream.next(battle.created.version);
  ok(await battle.post('organiser', '/tokens', { seat: 'dwarfs' }));
  await nudge(battle);
  expect(await stream.next(1)).toEqual([]);
});
