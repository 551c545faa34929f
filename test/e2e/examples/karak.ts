// The example battle for Karak Eight Peaks, in the state that each of its routes' examples is about.
import { readFileSync } from 'node:fs';
import { ok } from '../../support/battle.js';
import type { Service } from '../../support/service.js';
import { awaiting, battleFrom, exampleOf, on, order, type Scenes } from './scene.js';

/** Ana and Bea have lists, and their faction's one roll on the event table gives `event`. */
async function hall(service: Service, event = [1, 2]) {
  const list = readFileSync(new URL('../../../examples/armies/skaven.json', import.meta.url), 'utf8');
  const rosterId = ok(await service.post('/v1/rosters', list)).id;
  const example = exampleOf(service, 'createBattle', 'karak-eight-peaks');
  const sides = example.sides.map(({ players, ...side }: any) => ({
    ...side,
    players: players?.map((player: object) => ({ ...player, rosterId })),
  }));
  const battle = await battleFrom(service, { ...example, sides, options: { turns: 1 } });
  await battle.playUntil(({ stage }) => stage === 'deployment');
  await order(battle, '/dice', { dice: 'table' });
  await order(battle, '/placements', { rest: true });
  const rolling = ({ prompts }: any) => prompts.find(({ type }: any) => type === 'roll');
  await battle.playUntil((state) => rolling(state)?.data.step === 'event');
  await order(battle, '/rolls', { faces: event });
  // The Skaven win any roll-off for it.
  for (let roll; (roll = rolling(await battle.state()))?.rule === 'karak.event-table';)
    await order(battle, '/rolls', { prompt: roll.id, faces: [roll.side === 'skaven' ? 6 : 1] });
  await order(battle, '/dice', { dice: 'server' });
  return battle;
}

const until = (done: (state: any) => boolean, event?: number[]) => async (service: Service) => {
  const battle = await hall(service, event);
  await battle.playUntil(done);
  return on(battle);
};

const isSkavenTurn = ({ activeSide, prompts }: any) => activeSide === 'skaven' && prompts.length === 0;
const skavenToPlay = until(isSkavenTurn);

export const KARAK: Scenes = {
  useSubterfuge: skavenToPlay,
  async handOnDice(service) {
    const battle = await hall(service);
    await battle.playUntil(isSkavenTurn);
    await order(battle, '/phases', { seat: 'bea', phase: 'magic' });
    return on(battle);
  },
  switchLuckyStone: skavenToPlay,
  declareAtThrone: skavenToPlay,
  sayWhoMoved: until(awaiting('say-moved'), [1, 1]),
  reinforce: until(awaiting('reinforce'), [4, 5]),
  async claimThrone(service) {
    const battle = await hall(service);
    await battle.playUntil(awaiting('claim-throne'));
    return on(battle, 'ana');
  },
};
