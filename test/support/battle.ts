import { readFileSync } from 'node:fs';
import type { Options, Service } from './service.js';

export const NAMES = ['Dwarfs', 'Raiders', 'Wardens'];

export async function uploadSamples(service: Service, options?: Options): Promise<string[]> {
  const ids: string[] = [];
  for (const name of NAMES) {
    const file = readFileSync(new URL(`../../examples/armies/${name.toLowerCase()}.json`, import.meta.url), 'utf8');
    ids.push((await service.post('/v1/rosters', file, options)).body.id);
  }
  return ids;
}

/** The body of a response that must have succeeded. */
export function ok(response: { status: number; body: any }) {
  if (response.status >= 300) throw new Error(`${response.status} ${JSON.stringify(response.body)}`);
  return response.body;
}

/** A battle made earlier, as a client of `service` sees it. `who` is a seat's id, `organiser`, or null for no token. */
export function battleOn(service: Service, created: any) {
  const path = `/v1/battles/${created.id}`;
  const tokenOf = (who: string | null) =>
    who === 'organiser' ? created.organiserToken : who && created.seats.find(({ id }: any) => id === who).token;
  const get = (route = '', who: string | null = 'organiser', headers = {}) =>
    service.get(`${path}${route}`, { token: tokenOf(who), headers });
  const post = (who: string | null, route: string, body: unknown = {}, headers = {}) =>
    service.post(`${path}${route}`, body, { token: tokenOf(who), headers });
  const state = async () => ok(await get());

  /** Sends the first entry of `/actions` until the state satisfies `done`. */
  async function playUntil(done: (state: any) => boolean) {
    for (let step = 0; step < 500; step++) {
      const now = await state();
      if (done(now)) return now;
      const [first] = ok(await get('/actions')).actions;
      ok(await service.send(first.method, first.href, first.body, { token: created.organiserToken }));
    }
    throw new Error('The battle did not get there');
  }

  /** Plays to the first side turn; gives the seats in this turn's order. */
  async function begin(): Promise<[string, string, string]> {
    if ((await playUntil(({ stage }) => stage !== 'zones')).stage === 'deployment')
      ok(await post('organiser', '/placements', { rest: true }));
    return (await playUntil(({ activeSide }) => activeSide)).order;
  }

  return { id: created.id as string, created, path, tokenOf, get, post, state, playUntil, begin };
}

/** Dwarfs, Raiders and Wardens, with seats of those names in lower case, and fixed dice. */
export async function newBattle(service: Service, { rosters = [], ...request }: any = {}, options?: Options) {
  const sides = NAMES.map((name, index) => ({ name, players: rosters[index] && [{ rosterId: rosters[index] }] }));
  return battleOn(
    service,
    ok(await service.post('/v1/battles', { ruleset: 'three-way', practiceSeed: 'test', sides, ...request }, options)),
  );
}

export type TestBattle = ReturnType<typeof battleOn>;

/** In a battle without lists: casts until both enemies are asked for a sealed bid. Gives their seats; each has 4 dice. */
export async function openBidding(battle: TestBattle): Promise<[string, string]> {
  const [caster, ...enemies] = await battle.begin();
  for (const seat of [caster, ...enemies]) ok(await battle.post(seat, '/magic/pools', { power: 40, dispel: 4 }));
  for (let attempt = 1; ; attempt++) {
    ok(
      await battle.post(caster, '/magic/casts', {
        dice: 2,
        spell: { name: `Mist ${attempt}`, castingValue: 3, target: 'none' },
      }),
    );
    const { prompts } = await battle.playUntil((state) => state.prompts.every(({ sealed }: any) => sealed));
    if (prompts.length === 2) return enemies as [string, string];
  }
}

/** Opens an event stream. `next(n)` waits for n more events; it gives fewer if the stream ends. */
export async function openStream(url: string, headers: Record<string, string> = {}) {
  const abort = new AbortController();
  const response = await fetch(url, { headers, signal: abort.signal });
  const reader = response.body!.pipeThrough(new TextDecoderStream()).getReader();
  let buffer = '';
  async function next(count: number) {
    const events: any[] = [];
    while (events.length < count) {
      const end = buffer.indexOf('\n\n');
      if (end < 0) {
        const { done, value } = await reader.read().catch(() => ({ done: true, value: '' }));
        if (done) break;
        buffer += value;
        continue;
      }
      const message = /^id: (\d+)\ndata: (.*)$/s.exec(buffer.slice(0, end));
      buffer = buffer.slice(end + 2);
      if (message) events.push({ id: Number(message[1]), ...JSON.parse(message[2]!) });
    }
    return events;
  }
  return { response, next, close: () => abort.abort() };
}
