import type { CreatedBattleDto } from '../battles/dto/new-battle.dto.js';
import type { AwardsDto, CampaignDto, FinaleDto, NewCampaignDto } from '../campaigns/campaigns.dto.js';
import { say } from '../engine/text.js';
import type { RosterDto } from '../rosters/dto/roster.dto.js';
import { KARAK_DEFAULTS } from '../rules/karak-eight-peaks/options.js';
import { PEOPLES } from '../rules/karak-eight-peaks/state.js';
import type { Client } from './client.js';
import { playOut, sample, upload, type Demo } from './play.js';

const FACTIONS = {
  dwarfs: { name: say('Dwarfs', 'Enanos'), player: say('King', 'Rey') },
  skaven: { name: say('Skaven', 'Skavens'), player: say('Seer', 'Vidente') },
  greenskins: { name: say('Greenskins', 'Pielesverdes'), player: say('Warlord', 'Kaudillo') },
};
const EVENT_ROLLS = 2;

/** Three lists, for Dwarfs, Skaven and Greenskins in that order, each fielded by three players. */
export async function playKarak(client: Client, key: string, demo: Demo): Promise<void> {
  const { files, language, inches, seed } = demo;
  const rosters: RosterDto[] = [];
  for (const file of files.length > 0 ? files : PEOPLES.map(sample))
    rosters.push(await upload(client, key, file, language));
  const factions = PEOPLES.map((faction, index) => {
    const { name, player } = FACTIONS[faction];
    const players = [1, 2, 3].map((number) => ({
      name: `${player[language]} ${number}`,
      rosterId: rosters[index]?.id,
    }));
    return { name: name[language], faction, players };
  });
  const request: NewCampaignDto = { name: say('Karak Eight Peaks', 'Karak Ocho Picos')[language], factions };
  const path = `/v1/campaigns/${(await client.post<CampaignDto>(key, '/v1/campaigns', request)).id}`;

  // Three points buy a roll, so a point for each player is a roll for each faction.
  const awards = factions.flatMap(({ players }) => players.map(({ name }) => ({ player: name, points: EVENT_ROLLS })));
  await client.post(key, `${path}/ledger`, { reason: request.name, awards } satisfies AwardsDto);
  const finale: FinaleDto = {
    practiceSeed: seed,
    eventRolls: { dwarfs: EVENT_ROLLS, skaven: EVENT_ROLLS, greenskins: EVENT_ROLLS },
    options: {
      pointsLimit: Math.ceil(Math.max(KARAK_DEFAULTS.pointsLimit, ...rosters.map(({ points }) => points))),
      distanceUnit: inches ? 'in' : 'cm',
    },
  };
  await playOut(client, await client.post<CreatedBattleDto>(key, `${path}/finale`, finale), demo);
}
