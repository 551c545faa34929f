import { battleOn, ok, type TestBattle } from '../../support/battle.js';
import type { Service } from '../../support/service.js';

/** What a request needs that the spec cannot give: real ids, by the name of their parameter, and a token. */
export interface Scene {
  ids?: Record<string, string>;
  /** The admin key unless given. */
  token?: string;
}

export type Scenes = Record<string, (service: Service) => Promise<Scene>>;

export function operationsIn(spec: any) {
  return Object.entries<any>(spec.paths).flatMap(([path, methods]) =>
    Object.entries<any>(methods).map(([method, operation]) => ({ path, method, ...operation })),
  );
}

export function exampleOf({ spec }: Service, id: string, name = 'example') {
  const { requestBody } = operationsIn(spec).find(({ operationId }) => operationId === id);
  return requestBody.content['application/json'].examples[name].value;
}

export async function battleFrom(service: Service, request: object) {
  return battleOn(service, ok(await service.post('/v1/battles', { practiceSeed: 'examples', ...request })));
}

export const on = (battle: TestBattle, who = 'organiser'): Scene => ({
  ids: { id: battle.id },
  token: battle.tokenOf(who),
});

/** The organiser's move, which must succeed. */
export const order = async (battle: TestBattle, route: string, body: object = {}) =>
  ok(await battle.post('organiser', route, body));

export const awaiting = (type: string) => (state: any) => state.prompts.some((prompt: any) => prompt.type === type);

/** With table dice: throws what `faces` gives for each step, or else sixes, until no roll is open. */
export async function throwDice(battle: TestBattle, faces: Record<string, number[]> = {}) {
  for (let rolls = 0; rolls < 30; rolls++) {
    const roll = (await battle.state()).prompts.find(({ type }: any) => type === 'roll');
    if (!roll) return;
    const { step, count, marks } = roll.data;
    // Single dice differ, or a roll-off would be tied for ever.
    const fits = faces[step] && count % faces[step].length === 0;
    const given = fits ? faces[step]! : [count === 1 ? 1 + (rolls % 6) : 6];
    const thrown = Array.from({ length: count }, (_, die) => given[die % given.length]!);
    await order(battle, '/rolls', {
      prompt: roll.id,
      ...(marks ? { mark: marks[thrown[0]! - 1] } : { faces: thrown }),
    });
  }
  throw new Error('The rolls do not end');
}
