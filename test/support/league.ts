import { ok } from './battle.js';
import type { Options, Service } from './service.js';

/** Sides from `{ Ana: 900, 'Bea+Cruz': 400 }`. */
export const sidesOf = (scores: Record<string, number>) =>
  Object.entries(scores).map(([names, points]) => ({ players: names.split('+'), points }));

export function leagueOn(service: Service, id: string) {
  const path = `/v1/leagues/${id}`;
  const get = (route: string, options?: Options) => service.get(`${path}${route}`, options);
  const post = (route: string, body: unknown = {}, options?: Options) => service.post(`${path}${route}`, body, options);
  const standings = async (query = '') => ok(await get(`/standings${query}`)).standings;
  return {
    id,
    path,
    get,
    post,
    patch: (route: string, body: unknown, options?: Options) => service.patch(`${path}${route}`, body, options),
    record: async (scores: Record<string, number>, more = {}) =>
      ok(await post('/results', { sides: sidesOf(scores), ...more })),
    standings,
    /** One field of the standings, by player. */
    column: async (field: string, query = '') =>
      Object.fromEntries((await standings(query)).map((row: any) => [row.player, row[field]])),
  };
}

export async function newLeague(service: Service, request: object = {}) {
  return leagueOn(service, ok(await service.post('/v1/leagues', { name: 'Saturdays', ...request })).id);
}
