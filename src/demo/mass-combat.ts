// A baron's company against outlaws and their allies, each seat with its own token.
import type { ActionDto, ActionsDto } from '../battles/dto/actions.dto.js';
import type { OutcomeDto } from '../battles/dto/command.dto.js';
import type { EventDto } from '../battles/dto/event.dto.js';
import type { CreatedBattleDto } from '../battles/dto/new-battle.dto.js';
import { say, type Language } from '../engine/text.js';
import type { MassBattleDto } from '../mass-combat/dto/battle.dto.js';
import type { MassCasualtiesDto } from '../mass-combat/dto/casualties.dto.js';
import type { MassNewSideDto } from '../mass-combat/dto/new-battle.dto.js';
import type { Attack } from '../rules/mass-combat/events.js';
import type { SpendOffer } from '../rules/mass-combat/spends.js';
import type { ScoreDto } from '../scoring/scoring.dto.js';
import { scoreboard } from './account.js';
import { RequestRefused, type Client } from './client.js';
import type { Demo } from './play.js';

function sidesIn(language: Language): MassNewSideDto[] {
  const named = (en: string, es: string): { name: string } => ({ name: say(en, es)[language] });
  const surgeons = [{ count: 3, level: 3, abilities: ['healing' as const] }];
  return [
    {
      ...named('Outlaws', 'Proscritos'),
      alliance: 'revolt',
      units: [
        {
          ...named('Poachers', 'Furtivos'),
          template: 'skirmishers',
          terrain: { ground: 'forest' },
          hidden: true,
          tactics: ['expert-flankers'],
        },
        {
          ...named('Wild Men', 'Salvajes'),
          template: 'specialists',
          abilities: ['rage', 'cleave'],
          raging: true,
          tactics: ['battle-fury'],
        },
      ],
    },
    {
      ...named('Free Lances', 'Lanzas Libres'),
      alliance: 'revolt',
      units: [{ ...named('Lancers', 'Lanceros'), template: 'heavy-cavalry', tactics: ['cavalry-charge'] }],
    },
    {
      ...named('Baron', 'Barón'),
      units: [
        {
          ...named('Halberdiers', 'Alabarderos'),
          template: 'infantry',
          company: 'I',
          abilities: ['halberd'],
          tactics: ['defensive-line'],
        },
        {
          ...named('Archers', 'Arqueros'),
          template: 'archers',
          groups: surgeons,
          company: 'I',
          terrain: { elevated: true, cover: 'partial' },
        },
      ],
    },
  ];
}

/** Takes the first entry, but buys the dearest spend, and charges with cavalry. */
function bodyFor({ prompts, units, activeUnit }: MassBattleDto, { type, body }: ActionDto): object {
  if (type.startsWith('spend-')) {
    const { options } = prompts[0]?.data as SpendOffer;
    const plain = options.filter(({ spend }) => spend !== 'change-tactic' && spend !== 'opportunity-boost');
    return {
      spends: plain
        .toSorted((a, b) => b.cost - a.cost)
        .slice(0, 1)
        .map(({ spend }) => spend),
    };
  }
  const unit = units.find(({ id }) => id === activeUnit);
  return type === 'attack' && unit?.kind === 'cavalry' && unit.inMeleeWith.length === 0
    ? { ...body, charge: true }
    : body;
}

const UNTOLD = /^(activation|melee|boon|field|unit\.disengaged)/;

function print(events: EventDto[], withDice: boolean): void {
  for (const { type, rule, text, data } of events) {
    if (!rule?.startsWith('mass.') || UNTOLD.test(type)) continue;
    const faces = withDice && type === 'attack.resolved' ? Object.entries((data as Attack).faces ?? {}) : [];
    const dice = faces.map(([die, marks]) => `  ${die} [${marks.join(' ')}]`).join('');
    const indent =
      type === 'round.began' ? '\n' : type === 'unit.raised' ? '' : type === 'attack.declared' ? '  ' : '    ';
    console.log(indent + text + dice);
  }
}

export async function playMassCombat(
  client: Client,
  key: string,
  { files, language, dice, seed }: Demo,
): Promise<void> {
  if (files.length > 0) throw new RequestRefused('Mass combat takes no list files.');
  const request = { ruleset: 'mass-combat', practiceSeed: seed, sides: sidesIn(language) };
  const created = await client.post<CreatedBattleDto>(key, '/v1/battles', request);
  const path = `/v1/battles/${created.id}`;
  let latest: Pick<OutcomeDto, 'events' | 'waitingFor'> = created;
  for (;;) {
    const { events, waitingFor } = latest;
    print(events, dice);
    const seat = created.seats.find(({ id }) => waitingFor.includes(id));
    if (!seat) break;
    const battle = await client.get<MassBattleDto>(seat.token, path);
    const [first] = (await client.get<ActionsDto>(seat.token, `${path}/actions`)).actions as [ActionDto];
    latest = await client.post<OutcomeDto>(seat.token, first.href, bodyFor(battle, first));
  }
  console.log('');
  const { sides } = await client.get<MassCasualtiesDto>(key, `${path}/score/casualties`);
  for (const { name, dead, healed, survivors } of sides.flatMap(({ units }) => units)) {
    const toll = say(
      `${name}: dead ${dead}, healed ${healed}, survivors ${survivors}.`,
      `${name}: muertos ${dead}, sanados ${healed}, supervivientes ${survivors}.`,
    );
    console.log(toll[language]);
  }
  console.log(scoreboard(await client.get<ScoreDto>(key, `${path}/score`), language));
}
