import { newBattle, NAMES, ok } from '../support/battle.js';
import { newAjv } from '../support/contract.js';
import { startService, type Service } from '../support/service.js';

let service: Service;
beforeAll(async () => {
  service = await startService();
});
afterAll(() => service.stop());

const diceOf = ({ seats }: any) => seats.map(({ dice }: any) => dice);

test('tercio.table-dice: the battle says what to roll, refuses a wrong roll, and logs the right one as typed', async () => {
  const battle = await newBattle(service, { dice: 'table' });
  expect(battle.created.toRoll).toMatchObject([{ side: 'dwarfs', count: 1, label: expect.stringContaining('1 die') }]);
  const [offer] = ok(await battle.get('/actions?lang=es', 'dwarfs')).actions;
  expect(offer).toMatchObject({ type: 'roll', href: `${battle.path}/rolls`, label: expect.stringContaining('1 dado') });
  expect(newAjv().validate(offer.schema, offer.body)).toBe(true);

  const wrong = [
    await battle.post('dwarfs', '/rolls', { faces: [7] }),
    await battle.post('dwarfs', '/rolls', { faces: [1, 2] }),
    await battle.post('raiders', '/rolls', { faces: [1] }),
    await battle.post('dwarfs', '/rolls', { faces: '6' }),
    await battle.post('dwarfs', '/rolls', { rolls: [{ faces: [6] }, { faces: [6] }] }),
  ];
  expect(wrong.map(({ status, body }) => `${status} ${body.code}`)).toEqual([
    '422 impossible-face',
    '422 wrong-dice-count',
    '403 wrong-seat',
    '400 invalid-request',
    '403 wrong-seat',
  ]);
  expect((await battle.state()).version).toBe(battle.created.version);

  const typed = ok(await battle.post('dwarfs', '/rolls', { faces: [2] }));
  expect(typed).toMatchObject({ waitingFor: ['raiders'], toRoll: [{ side: 'raiders' }] });
  expect(typed.events[0]).toMatchObject({
    text: 'Dwarfs rolls on the table: 2.',
    rolls: [{ typed: true, faces: [2] }],
  });
  const rest = ok(await battle.post('organiser', '/rolls', { rolls: [{ faces: [1] }, { faces: [6] }] }));
  expect([rest.waitingFor, rest.toRoll]).toEqual([['wardens'], undefined]);
});

test('tercio.table-dice: one seat can have them, and each seat chooses only for itself', async () => {
  const sides = NAMES.map((name) => ({ name, players: [name === 'Raiders' ? { dice: 'table' } : {}] }));
  const battle = await newBattle(service, { sides });
  expect(diceOf(battle.created)).toEqual(['server', 'table', 'server']);
  expect(battle.created.waitingFor).toEqual(['raiders']);
  expect((await battle.post('dwarfs', '/dice', { seat: 'raiders', dice: 'server' })).status).toBe(403);
  expect((await battle.post('dwarfs', '/dice', { deadlineSeconds: 5 })).body.code).toBe('organiser-only');

  const { body } = ok(await battle.get('/actions', 'raiders')).actions.find(({ type }: any) => type === 'set-dice');
  const { events, toRoll } = ok(await battle.post('raiders', '/dice', body));
  expect([events[0].type, toRoll]).toEqual(['dice.set', undefined]);
  ok(await battle.post('organiser', '/dice', { dice: 'table' }));
  expect(diceOf(await battle.state())).toEqual(['table', 'table', 'table']);
});

test("tercio.table-dice: the report keeps each side's typed and server dice apart", async () => {
  const battle = await newBattle(service, { dice: 'table', visibility: 'public' });
  ok(await battle.post('organiser', '/rolls', { rolls: [{ faces: [6] }, { faces: [1] }, { server: true }] }));
  const [dwarfs, , wardens] = ok(await battle.get('/dice', null)).sides;
  expect(dwarfs).toMatchObject({
    name: 'Dwarfs',
    server: { dice: 0 },
    typed: { faces: [{ rolled: [0, 0, 0, 0, 0, 1] }], totals: { of: 1, rolled: 6, expected: 3.5 } },
  });
  expect(wardens).toMatchObject({ all: { dice: 1 }, server: { dice: 1 }, typed: { dice: 0 } });
});

test('tercio.table-dice: the organiser can play a whole battle for silent seats, by the first entry of /actions', async () => {
  const battle = await newBattle(service, { dice: 'table', options: { turns: 1 } });
  expect((await battle.playUntil(({ status }) => status === 'finished')).audit.draws).toBeGreaterThan(0);
});
