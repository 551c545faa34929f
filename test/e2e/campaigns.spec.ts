import { battleOn, ok } from '../support/battle.js';
import { startService, type Service } from '../support/service.js';

let service: Service;
beforeAll(async () => (service = await startService()));
afterAll(() => service.stop());

const FACTIONS = [
  { name: 'Enanos', players: [{ name: 'Ana' }, { name: 'Blas' }] },
  { name: 'Skavens', players: [{ name: 'Dani' }] },
  { name: 'La Horda', players: [{ name: 'Gil' }] },
];

async function newCampaign(request: object = {}) {
  const { id } = ok(
    await service.post('/v1/campaigns', { name: 'Peaks', pointsByPlace: [3, 1], factions: FACTIONS, ...request }),
  );
  const path = `/v1/campaigns/${id}`;
  return {
    path,
    post: (route: string, body: object = {}, headers = {}) => service.post(`${path}${route}`, body, { headers }),
    award: (awards: Record<string, number>) =>
      service.post(`${path}/ledger`, {
        reason: 'Raid',
        awards: Object.entries(awards).map(([player, points]) => ({ player, points })),
      }),
    /** By player. */
    async points() {
      const { factions } = ok(await service.get(path));
      return Object.fromEntries(
        factions.flatMap(({ players }: any) => players.map(({ name, points }: any) => [name, points])),
      );
    },
  };
}

/** Ana has won, Dani is second and Zoe, who is in no campaign, third. */
async function wonByAna(request: object = {}) {
  const sides = ['Ana', 'Dani', 'Zoe'].map((name) => ({ name, players: [{ name }] }));
  const battle = battleOn(service, ok(await service.post('/v1/battles', { ruleset: 'three-way', sides, ...request })));
  const points = [
    { side: 'ana', points: 200 },
    { side: 'dani', points: 100 },
  ];
  ok(await battle.post('organiser', '/adjustments', { reason: 'On paper', points }));
  return battle;
}

const NONE = { Ana: 0, Blas: 0, Dani: 0, Gil: 0 };

test('a faction is known by its name, or as the one that is left', async () => {
  const { factions } = ok(await service.get((await newCampaign()).path));
  expect(factions.map(({ faction }: any) => faction)).toEqual(['dwarfs', 'skaven', 'greenskins']);
});

test.each([
  ['two factions that cannot be told', { 1: { name: 'Rats' } }, 'wrong-factions'],
  ['a player in two factions', { 1: { players: [{ name: ' ana ' }] } }, 'player-seated-twice'],
  ['a player with no name', { 1: { players: [{}] } }, 'unknown-player'],
  ['a list of no club', { 1: { players: [{ name: 'Dani', rosterId: crypto.randomUUID() }] } }, 'unknown-roster'],
])('%s is refused', async (_, changes: Record<number, object>, code) => {
  const factions = FACTIONS.map((faction, index) => ({ ...faction, ...changes[index] }));
  expect((await service.post('/v1/campaigns', { name: 'Peaks', factions })).body).toMatchObject({ status: 422, code });
});

test("another club's key does not find it", async () => {
  const { path } = await newCampaign();
  const { token } = ok(await service.post('/v1/clubs', { name: 'Rivals' })).key;
  expect((await service.get(path, { token })).status).toBe(404);
  expect(ok(await service.get('/v1/campaigns', { token })).items).toEqual([]);
});

describe('karak.campaign-points: the ledger', () => {
  test('takes awards whole or not at all, and none below 0', async () => {
    const campaign = await newCampaign();
    ok(await campaign.award({ ana: 4, Dani: 2 }));
    expect((await campaign.award({ Blas: 1, Zoe: 1 })).body).toMatchObject({ code: 'unknown-player' });
    expect((await campaign.award({ Blas: 1, Dani: -3 })).body).toMatchObject({
      code: 'not-enough-points',
      legal: { min: -2 },
    });
    expect(await campaign.points()).toEqual({ ...NONE, Ana: 4, Dani: 2 });
    const page = ok(await service.get(`${campaign.path}/ledger?limit=1`));
    const next = ok(await service.get(`${campaign.path}/ledger?cursor=${page.nextCursor}`));
    expect([page.items, next]).toMatchObject([
      [{ player: 'Ana', points: 4, reason: 'Raid' }],
      { items: [{ player: 'Dani' }], nextCursor: null },
    ]);
  });

  test('follows a linked battle as it is finished, corrected and unlinked', async () => {
    const [campaign, battle] = [await newCampaign(), await wonByAna()];
    ok(await campaign.post('/battles', { battleId: battle.id }));
    expect(await campaign.points()).toEqual(NONE);
    ok(await battle.post('organiser', '/finish'));
    ok(await service.patch(campaign.path, { pointsByPlace: [9] }));
    expect(await campaign.points()).toEqual({ ...NONE, Ana: 3, Dani: 1 });

    ok(await battle.post('organiser', '/reopen'));
    expect(await campaign.points()).toEqual(NONE);
    ok(await battle.post('organiser', '/adjustments', { reason: 'Recount', points: [{ side: 'dani', points: 100 }] }));
    ok(await battle.post('organiser', '/finish'));
    expect(await campaign.points()).toEqual({ ...NONE, Ana: 3, Dani: 3 });
    expect((await campaign.post('/battles', { battleId: battle.id })).body.code).toBe('already-linked');
    ok(await service.delete(`${campaign.path}/battles/${battle.id}`));
    expect(await campaign.points()).toEqual(NONE);
  });

  test('counts a side with no players for the player whose name it bears', async () => {
    const sides = [{ name: 'ANA' }, { name: 'Dani', players: [{ name: 'Gil' }] }, { name: 'Zoe' }];
    const [campaign, battle] = [await newCampaign(), await wonByAna({ sides })];
    ok(await campaign.post('/battles', { battleId: battle.id }));
    ok(await battle.post('organiser', '/finish'));
    expect(await campaign.points()).toEqual({ ...NONE, Ana: 3, Gil: 1 });
  });

  test('counts no practice battle', async () => {
    const [campaign, battle] = [await newCampaign(), await wonByAna({ practiceSeed: 'known' })];
    expect((await campaign.post('/battles', { battleId: battle.id })).body.code).toBe('practice-battle');
  });
});

describe('karak.campaign-points: the finale', () => {
  const SPENDING = { eventRolls: { dwarfs: 1 }, players: [{ player: 'Blas', extraPoints: 100 }] };
  async function funded() {
    const campaign = await newCampaign();
    ok(await campaign.award({ Ana: 5, Blas: 2, Dani: 2 }));
    return campaign;
  }

  test('seats every player with the pooled points, and a remainder is lost', async () => {
    const campaign = await funded();
    const state = await battleOn(service, ok(await campaign.post('/finale', SPENDING))).state();
    expect(state.factions).toMatchObject([
      { campaignPoints: 7, eventRolls: 1 },
      { campaignPoints: 2, eventRolls: 0 },
      { campaignPoints: 0 },
    ]);
    expect(state.players.map(({ seat, pointsLimit }: any) => `${seat} ${pointsLimit}`)).toEqual([
      'ana 1500',
      'blas 1600',
      'dani 1500',
      'gil 1500',
    ]);
    expect(await campaign.points()).toEqual(NONE);
    expect(ok(await service.get(campaign.path)).finaleId).toBe(state.id);
  });

  test.each([
    [{ eventRolls: { dwarfs: 1 } }, 'unspent-points', 'eventRolls.dwarfs'],
    [{ eventRolls: { dwarfs: 2, skaven: 1 } }, 'not-enough-points', 'eventRolls.skaven'],
    [{ eventRolls: { dwarfs: 1 }, players: [{ player: 'Ana', extraPoints: 90 }] }, 'uneven-points', 'players'],
  ])('refuses %j, and spends nothing', async (spending, code, field) => {
    const campaign = await funded();
    expect((await campaign.post('/finale', spending)).body).toMatchObject({
      code,
      rule: 'karak.campaign-points',
      errors: [{ field }],
    });
    expect(await campaign.points()).toEqual({ Ana: 5, Blas: 2, Dani: 2, Gil: 0 });
  });

  test('is made once by many requests at once, and a repeat under its key gets the same battle', async () => {
    const campaign = await funded();
    const keys = ['a', 'b', 'c', 'd', 'e', 'f'].map((key) => ({ 'idempotency-key': `${campaign.path} ${key}` }));
    const answers = await Promise.all(keys.map((key) => campaign.post('/finale', SPENDING, key)));
    expect(answers.map(({ body }) => body.code ?? 'made').sort()).toEqual([...Array(5).fill('finale-exists'), 'made']);
    const made = answers.findIndex(({ status }) => status === 201);
    expect(ok(await campaign.post('/finale', SPENDING, keys[made])).id).toBe(answers[made]!.body.id);
    expect(await campaign.points()).toEqual(NONE);
  });

  test('can be made again once it is abandoned, but not with the same points', async () => {
    const campaign = await funded();
    ok(await battleOn(service, ok(await campaign.post('/finale', SPENDING))).post('organiser', '/abandon'));
    expect((await campaign.post('/finale', SPENDING)).body.code).toBe('not-enough-points');
    expect((await campaign.post('/finale')).status).toBe(201);
  });
});
