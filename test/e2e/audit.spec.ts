// Checks an export as an outsider would, from docs/fairness.md and with none of the service's code.
import { createHash, createHmac } from 'node:crypto';
import canonicalize from 'canonicalize';
import { newBattle, ok, openBidding } from '../support/battle.js';
import { startService, type Service } from '../support/service.js';

let service: Service;
let exported: any;
let whileActive: any;
beforeAll(async () => {
  service = await startService();
  const battle = await newBattle(service, { practiceSeed: undefined, options: { turns: 2 } });
  const [first, second] = await openBidding(battle);
  ok(await battle.post(first, '/magic/dispels', { dice: 1 }));
  ok(await battle.post(first, '/undo'));
  ok(await battle.post(first, '/magic/dispels', { dice: 2 }));
  ok(await battle.post('organiser', '/finish'));
  ok(await battle.post('organiser', '/reopen'));
  whileActive = await battle.state();
  ok(await battle.post(second, '/magic/dispels', { dice: 3 }));
  await battle.playUntil(({ status }) => status === 'finished');
  exported = ok(await battle.get('/export', 'dwarfs'));
});
afterAll(() => service.stop());

const sha256 = (data: string | Buffer) => createHash('sha256').update(data).digest('hex');

function headsOf(log: any[]) {
  let head = '0'.repeat(64);
  return log.map(({ event, salt, digest }) => (head = sha256(head + (digest ?? sha256(salt + canonicalize(event))))));
}

function faceOf(draw: number) {
  const { seed } = exported.seeds.findLast(({ firstDraw }: any) => firstDraw <= draw);
  for (let attempt = 0; ; attempt++) {
    const word = createHmac('sha256', Buffer.from(seed, 'hex')).update(`${draw}:${attempt}`).digest().readUInt32BE(0);
    if (word < 4_294_967_292) return (word % 6) + 1;
  }
}

test('each seed was committed to before its dice and kept until the end; a reopening takes a new one', () => {
  expect(whileActive.audit.seeds).toEqual([exported.seeds[0], { ...exported.seeds[1], seed: undefined }]);
  expect(exported.seeds[0].seed).not.toBe(exported.seeds[1].seed);
  for (const { seed, hash } of exported.seeds) expect(sha256(Buffer.from(seed, 'hex'))).toBe(hash);
});

test('every die follows from its seed, and no counter is skipped', () => {
  const rolls = exported.log.flatMap(({ event }: any) => event.rolls ?? []);
  for (const { draws, faces } of rolls) expect(faces).toEqual(draws.map(faceOf));
  const draws = [...new Set(rolls.flatMap((roll: any) => roll.draws))];
  expect(draws).toEqual(draws.map((_, index) => index));
  expect(draws.length).toBeGreaterThan(exported.seeds[1].firstDraw);
});

test('the chain leads through a head seen during play to the final one, and not after a change', () => {
  const heads = headsOf(exported.log);
  expect([heads[whileActive.version - 1], heads.at(-1)]).toEqual([whileActive.audit.head, exported.head]);
  const altered = structuredClone(exported.log);
  altered.find(({ event }: any) => event.rolls).event.rolls[0].faces[0] += 1;
  expect(headsOf(altered).at(-1)).not.toBe(exported.head);
});

test('revealed bids are opened, and the one taken back is not', () => {
  const bids = exported.log.filter(({ event }: any) => event.command === 'bid' && event.type === 'prompt.answered');
  expect(bids.map(({ event }: any) => event.secret.data?.answer)).toEqual([undefined, { dice: 2 }, { dice: 3 }]);
});
