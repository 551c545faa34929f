import { DataSource } from 'typeorm';
import { newBattle, ok, openBidding, uploadSamples } from '../support/battle.js';
import { startService, type Service } from '../support/service.js';

let service: Service;
beforeAll(async () => {
  service = await startService();
});
afterAll(() => service.stop());

async function newClub() {
  const club = ok(await service.post('/v1/clubs', { name: 'Club' }));
  return { ...club, as: { token: club.key.token } };
}

test("a club's lists, battles and players are its own", async () => {
  const [own, other] = [await newClub(), await newClub()];
  const rosters = await uploadSamples(service, own.as);
  const battle = await newBattle(service, { rosters }, own.as);
  ok(await service.post('/v1/players', { name: 'North' }, own.as));
  ok(await service.get(battle.path, own.as));

  for (const stranger of [other.as, {}, { token: (await newBattle(service)).created.organiserToken }]) {
    expect((await service.get(battle.path, stranger)).status).toBe(404);
    expect((await service.post(`${battle.path}/abandon`, {}, stranger)).status).toBe(404);
  }
  for (const list of ['/v1/battles', '/v1/players', '/v1/rosters'])
    expect(ok(await service.get(list, other.as)).items).toEqual([]);
  await expect(newBattle(service, { rosters }, other.as)).rejects.toThrow('unknown-roster');
});

test("only the admin key makes clubs, and a battle's token makes nothing", async () => {
  const club = await newClub();
  expect((await service.post('/v1/clubs', { name: 'Mine' }, club.as)).status).toBe(403);
  const { created } = await newBattle(service, {}, club.as);
  expect((await service.get('/v1/battles', { token: created.organiserToken })).status).toBe(403);
  expect(ok(await service.get('/v1/clubs')).items.map(({ id }: any) => id)).toContain(club.id);
});

test('a revoked key stops working, and the others go on', async () => {
  const club = await newClub();
  const second = ok(await service.post(`/v1/clubs/${club.id}/keys`, { name: 'Website' }));
  ok(await service.send('delete', `/v1/clubs/${club.id}/keys/${club.key.id}`));
  expect((await service.get('/v1/battles', club.as)).body).toMatchObject({ status: 401, code: 'invalid-token' });
  ok(await service.get('/v1/battles', { token: second.token }));
  expect(ok(await service.get(`/v1/clubs/${club.id}/keys`)).items).toMatchObject([
    { name: 'Website', revoked: false },
    { revoked: true },
  ]);
});

test('a club makes and revokes its own keys, up to a limit, but cannot lock itself out', async () => {
  const [club, other] = [await newClub(), await newClub()];
  const keys = `/v1/clubs/${ok(await service.get('/v1/club', club.as)).id}/keys`;
  expect((await service.post(keys, { name: 'Mine' }, other.as)).status).toBe(404);
  ok(await service.post(keys, { name: 'Website', readOnly: true }, club.as));
  expect((await service.delete(`${keys}/${club.key.id}`, club.as)).body.code).toBe('last-key');

  const spare = ok(await service.post(keys, { name: 'Spare' }, club.as));
  const race = await Promise.all([club.key, spare].map(({ id, token }) => service.delete(`${keys}/${id}`, { token })));
  expect(race.map(({ status }) => status).sort()).toEqual([200, 409]);

  const as = race[0]!.status === 200 ? { token: spare.token } : club.as;
  for (let held = 2; held < 20; held++) ok(await service.post(keys, { name: 'More' }, as));
  expect((await service.post(keys, { name: 'More' }, as)).body.code).toBe('too-many-keys');
});

test('a rotated key keeps its name and rights, and the old one ends at once or after the overlap', async () => {
  const club = await newClub();
  const keys = `/v1/clubs/${club.id}/keys`;
  const rotate = ({ id }: any, body = {}) => service.post(`${keys}/${id}/rotations`, body, club.as);
  const statuses = (...all: any[]) =>
    Promise.all(all.map(async ({ token }) => (await service.get('/v1/battles', { token })).status));

  const first = ok(await service.post(keys, { name: 'Website', readOnly: true }, club.as));
  const second = ok(await rotate(first));
  const third = ok(await rotate(second, { overlapSeconds: 600 }));
  expect(await statuses(first, second, third)).toEqual([401, 200, 200]);
  expect((await service.post('/v1/players', { name: 'North' }, third)).body.code).toBe('read-only-key');
  for (const old of [first, second]) expect((await rotate(old)).body.code).toBe('key-retired');

  await service.app
    .get(DataSource)
    .query(`UPDATE credentials SET expires_at = expires_at - interval '600 s' WHERE id = $1`, [second.id]);
  expect(await statuses(second, third)).toEqual([401, 200]);
  expect(ok(await service.get(keys, club.as)).items.slice(0, 3)).toMatchObject([
    { name: 'Website', readOnly: true, revoked: false, expiresAt: null },
    { revoked: true, expiresAt: expect.any(String) },
    { revoked: true },
  ]);
});

test("a read-only key reads the club's private battles, and may follow them, but is offered no move", async () => {
  const club = await newClub();
  const reader = ok(await service.post(`/v1/clubs/${club.id}/keys`, { name: 'Website', readOnly: true }));
  const battle = await newBattle(service, {}, club.as);
  await openBidding(battle);
  expect(ok(await service.get(`${battle.path}/actions`, reader))).toMatchObject({ actions: [], meanwhile: [] });
  ok(await service.post(`${battle.path}/stream/tickets`, {}, reader));
  expect((await service.post(`${battle.path}/tokens`, { seat: 'organiser' }, reader)).body.code).toBe('read-only-key');
});

test('a private battle needs its token; a public one is read by anyone and written by nobody else', async () => {
  const [closed, open] = [await newBattle(service), await newBattle(service, { visibility: 'public' })];
  expect((await closed.get('/score', null)).status).toBe(401);
  ok(await open.get('/score', null));
  expect(ok(await open.get('/actions', null))).toMatchObject({ actions: [], meanwhile: [] });
  // The same seat's name, in another battle.
  const stranger = { token: closed.tokenOf('dwarfs') };
  expect((await service.post(`${open.path}/concessions`, {}, stranger)).status).toBe(403);
  expect(
    (await service.post(`${open.path}/tokens`, { seat: 'dwarfs' }, { token: closed.tokenOf('organiser') })).status,
  ).toBe(403);
});

test('a lost token is reissued, and the old one is revoked', async () => {
  const battle = await newBattle(service);
  expect((await battle.post('dwarfs', '/tokens', { seat: 'raiders' })).status).toBe(403);
  const issued = await Promise.all(
    [1, 2, 3].map(async () => ok(await battle.post('organiser', '/tokens', { seat: 'dwarfs' }))),
  );
  const statuses = await Promise.all(
    issued.map(async ({ token }) => (await service.get(battle.path, { token })).status),
  );
  expect(statuses.sort()).toEqual([200, 401, 401]);
  expect([(await battle.get('', 'dwarfs')).status, (await battle.get('', 'raiders')).status]).toEqual([401, 200]);

  const { token } = ok(await service.post(`${battle.path}/tokens`, { seat: 'organiser' }));
  expect((await battle.get()).status).toBe(401);
  ok(await service.post(`${battle.path}/abandon`, {}, { token }));
});

test('battles and players are filtered and paged', async () => {
  const club = await newClub();
  const seating = (...names: string[]) => ({
    sides: names.map((name, index) => ({ name: `Side ${index}`, players: [{ name }] })),
  });
  const first = await newBattle(service, seating('Peña', 'North', '100%'), club.as);
  const second = await newBattle(service, seating('PEÑA', 'South', 'West'), club.as);
  const third = await newBattle(service, { visibility: 'public' }, club.as);
  ok(await second.post('organiser', '/finish'));
  const list = async (path: string) => ok(await service.get(encodeURI(path), club.as));
  const ids = async (query: string) => (await list(`/v1/battles?${query}`)).items.map(({ id }: any) => id);

  const { playerId, id: seat } = first.created.seats[0];
  expect([seat, second.created.seats[0].playerId]).toEqual(['pena', playerId]);
  expect(await ids('player=peña')).toEqual([second.id, first.id]);
  expect(await ids(`player=${playerId}&status=active`)).toEqual([first.id]);
  expect(await ids('visibility=public&ruleset=three-way')).toEqual([third.id]);
  expect([await ids('to=2020-01-01'), (await ids('from=2020-01-01T00:00Z')).length]).toEqual([[], 3]);

  const page = await list('/v1/battles?limit=2');
  expect(page.items).toMatchObject([{ id: third.id }, { id: second.id, status: 'finished' }]);
  expect(await list(`/v1/battles?limit=2&cursor=${page.nextCursor}`)).toMatchObject({
    items: [{ id: first.id }],
    nextCursor: null,
  });

  expect((await list('/v1/players')).items).toHaveLength(5);
  expect((await list('/v1/players?name=TH')).items.map(({ name }: any) => name)).toEqual(['South', 'North']);
  expect((await list('/v1/players?name=%')).items).toMatchObject([{ name: '100%' }]);
});
