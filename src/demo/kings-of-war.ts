import { fileURLToPath } from 'node:url';
import type { ActionsDto } from '../battles/dto/actions.dto.js';
import type { OutcomeDto } from '../battles/dto/command.dto.js';
import type { EventDto } from '../battles/dto/event.dto.js';
import type { CreatedBattleDto } from '../battles/dto/new-battle.dto.js';
import type { KowBattleDto } from '../kings-of-war/dto/battle.dto.js';
import type { KowGivenTerrainDto, KowNewBattleDto } from '../kings-of-war/dto/layout.dto.js';
import type { ScoreDto } from '../scoring/scoring.dto.js';
import { scoreboard, working } from './account.js';
import { RequestRefused, type Client } from './client.js';
import { plansFor } from './kings-of-war-general.js';
import { upload, type Demo } from './play.js';

const SAMPLES = ['marches.ros', 'fens.json'].map((file) =>
  fileURLToPath(new URL(`../../examples/armies/kings-of-war/${file}`, import.meta.url)),
);

const UNTOLD = ['game.set-up', 'unit.deployed', 'order.drawn', 'activation.ended', 'charger.backed-off', 'dice.rolled'];
const DEPTHS: Record<string, number> = { 'turn.began': 0, 'unit.moved': 1, 'charge.declared': 1 };

function terrainIn(scale: number): KowGivenTerrainDto[] {
  const box = (x: number, y: number, width: number, depth: number, facing: number): object => ({
    rectangle: { x: x * scale, y: y * scale, width: width * scale, depth: depth * scale, facing },
  });
  return [
    { name: 'Old Tower', kind: 'blocking', ...box(9, 26, 5, 5, 30) },
    { name: 'Reed Bed', kind: 'difficult', ...box(50, 23, 9, 5, -20) },
    { name: 'Barrow', kind: 'hill', ...box(26, 16, 9, 5, 10) },
  ];
}

function tell({ type, rule, text, rolls = [] }: EventDto, withDice: boolean): void {
  if (!rule || UNTOLD.includes(type)) return;
  const dice = withDice && rolls.length > 0 ? `  ${rolls.map(working).join(', ')}` : '';
  console.log(`${type === 'turn.began' ? '\n' : ''}${'  '.repeat(DEPTHS[type] ?? 2)}${text}${dice}`);
}

/** Plays a battle to its end over HTTP, each seat with its own token. */
export async function playKingsOfWar(client: Client, key: string, demo: Demo): Promise<void> {
  const { files, language, inches, dice, seed } = demo;
  const sides: KowNewBattleDto['sides'] = [];
  for (const file of files.length > 0 ? files : SAMPLES) {
    const { id, name } = await upload(client, key, file, language);
    sides.push({ name, players: [{ rosterId: id }] });
  }
  const request: KowNewBattleDto = {
    ruleset: 'kings-of-war',
    practiceSeed: seed,
    options: { distanceUnit: inches ? 'in' : 'cm' },
    terrain: terrainIn(inches ? 1 : 2.54),
    sides,
  };
  const created = await client.post<CreatedBattleDto>(key, '/v1/battles', request);
  const path = `/v1/battles/${created.id}`;

  async function act({ token, side }: CreatedBattleDto['seats'][number]): Promise<OutcomeDto> {
    const battle = await client.get<KowBattleDto>(token, path);
    const { actions } = await client.get<ActionsDto>(token, `${path}/actions`);
    let refusal: unknown;
    for (const { href, body } of plansFor(side, battle, actions)) {
      try {
        return await client.post<OutcomeDto>(token, href, body);
      } catch (error) {
        if (!(error instanceof RequestRefused)) throw error;
        refusal = error;
      }
    }
    throw refusal;
  }

  let { waitingFor } = created;
  for (;;) {
    const seat = created.seats.find(({ id }) => waitingFor.includes(id));
    if (!seat) break;
    const outcome = await act(seat);
    for (const event of outcome.events) tell(event, dice);
    ({ waitingFor } = outcome);
  }
  console.log(scoreboard(await client.get<ScoreDto>(created.organiserToken, `${path}/score`), language));
}
