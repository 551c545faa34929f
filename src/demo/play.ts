import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import type { ActionsDto } from '../battles/dto/actions.dto.js';
import type { BattleDto } from '../warhammer/battle.dto.js';
import type { OutcomeDto } from '../battles/dto/command.dto.js';
import type { EventDto } from '../battles/dto/event.dto.js';
import type { CreatedBattleDto } from '../battles/dto/new-battle.dto.js';
import type { NewBattleDto } from '../warhammer/new-battle.dto.js';
import { say, type Language } from '../engine/text.js';
import type { RosterDto } from '../rosters/dto/roster.dto.js';
import { DEFAULT_OPTIONS } from '../rules/three-way/options.js';
import type { ScoreDto } from '../scoring/scoring.dto.js';
import { scoreboard, tell } from './account.js';
import { RequestRefused, type Client } from './client.js';
import { General } from './general.js';

export interface Demo {
  /** Empty for the samples. */
  files: string[];
  language: Language;
  inches: boolean;
  dice: boolean;
  seed?: string;
}

export const sample = (name: string): string =>
  fileURLToPath(new URL(`../../examples/armies/${name}.json`, import.meta.url));

export async function upload(client: Client, key: string, file: string, language: Language): Promise<RosterDto> {
  const roster = await readFile(file)
    .then((bytes) => client.post<RosterDto>(key, '/v1/rosters', bytes))
    .catch((error: unknown) => {
      throw new RequestRefused(`${file}: ${(error as Error).message}`);
    });
  const { name, points, units, warnings } = roster;
  const general = units.flatMap((unit) => (unit.general ? `general ${unit.name}, ` : [])).join('');
  const summary = say(
    `${name}: ${points} points, ${units.length} units, ${general}${warnings.length} warnings.`,
    `${name}: ${points} puntos, ${units.length} unidades, ${general}${warnings.length} avisos.`,
  );
  console.log(summary[language]);
  return roster;
}

/** Plays a Warhammer battle to its end over HTTP, each seat with its own token. */
export async function playOut(client: Client, created: CreatedBattleDto, { dice, language }: Demo): Promise<void> {
  const path = `/v1/battles/${created.id}`;
  const seats = created.seats.map((seat) => ({ ...seat, general: new General(seat) }));
  const print = (events: EventDto[]): void => {
    for (const line of events.flatMap((event) => tell(event, dice) ?? [])) console.log(line);
  };

  console.log('');
  print(created.events);
  let { waitingFor } = created;
  for (;;) {
    const seat = seats.find(({ id }) => waitingFor.includes(id));
    if (!seat) break;
    const battle = await client.get<BattleDto>(seat.token, path);
    const { actions } = await client.get<ActionsDto>(seat.token, `${path}/actions`);
    const { href, body } = seat.general.decide(battle, actions);
    const outcome = await client.post<OutcomeDto>(seat.token, href, body);
    print(outcome.events);
    ({ waitingFor } = outcome);
  }
  console.log(scoreboard(await client.get<ScoreDto>(created.organiserToken, `${path}/score`), language));
}

export async function play(client: Client, key: string, demo: Demo): Promise<void> {
  const { files, language, inches, seed } = demo;
  const rosters: RosterDto[] = [];
  for (const file of files.length > 0 ? files : ['dwarfs', 'raiders', 'wardens'].map(sample))
    rosters.push(await upload(client, key, file, language));
  const factions = rosters.map(({ faction, name }) => faction ?? name);
  const request: NewBattleDto = {
    ruleset: 'three-way',
    practiceSeed: seed,
    options: {
      pointsLimit: Math.ceil(Math.max(DEFAULT_OPTIONS.pointsLimit, ...rosters.map(({ points }) => points))),
      distanceUnit: inches ? 'in' : 'cm',
    },
    sides: rosters.map(({ id }, index) => {
      const name = factions[index] ?? '';
      const shared = factions.indexOf(name) !== factions.lastIndexOf(name);
      return { name: shared ? `${name.slice(0, 100)} ${index + 1}` : name, players: [{ rosterId: id }] };
    }),
  };
  const created = await client.post<CreatedBattleDto>(key, '/v1/battles', request);
  await playOut(client, created, demo);
}
