import { Module, type DynamicModule } from '@nestjs/common';
import type { DataSource } from 'typeorm';
import { ArmouryModule } from './armoury/armoury.module.js';
import { EntryRecord } from './armoury/entry.entity.js';
import { BattleRecord } from './battles/battle.entity.js';
import { BattlesModule } from './battles/battles.module.js';
import { Club } from './clubs/club.entity.js';
import { ClubsModule } from './clubs/clubs.module.js';
import { Player } from './clubs/player.entity.js';
import { CombatsModule } from './combats/combats.module.js';
import { KingsOfWarModule } from './kings-of-war/kings-of-war.module.js';
import { MagicModule } from './magic/magic.module.js';
import { MassCombatModule } from './mass-combat/mass-combat.module.js';
import { OddsModule } from './odds/odds.module.js';
import { Credential } from './platform/auth/credential.entity.js';
import { PlatformModule } from './platform/platform.module.js';
import type { Settings } from './platform/settings.js';
import { RosterRecord } from './rosters/roster.entity.js';
import { RostersModule } from './rosters/rosters.module.js';
import { RuleSetsModule } from './rulesets/rulesets.module.js';
import { ScoringModule } from './scoring/scoring.module.js';
import { WarhammerModule } from './warhammer/warhammer.module.js';
import { Campaign } from './campaigns/campaign.entity.js';
import { CampaignsModule } from './campaigns/campaigns.module.js';
import { KarakModule } from './karak/karak.module.js';
import { RoundOddsModule } from './odds/rounds/rounds.module.js';
import { BackupsModule } from './backups/backups.module.js';
import { LeaguesModule } from './leagues/leagues.module.js';
import { ReportsModule } from './reports/reports.module.js';
import { WebhooksModule } from './webhooks/webhooks.module.js';
import { LEAGUE_ENTITIES } from './leagues/entities.js';
import { WEBHOOK_ENTITIES } from './webhooks/entities.js';

export const ENTITIES = [
  BattleRecord,
  Campaign,
  Club,
  Credential,
  EntryRecord,
  Player,
  RosterRecord,
  ...LEAGUE_ENTITIES,
  ...WEBHOOK_ENTITIES,
];

@Module({})
export class AppModule {
  static with(settings: Settings, database: DataSource): DynamicModule {
    return {
      module: AppModule,
      imports: [
        PlatformModule.with(settings, database),
        BattlesModule,
        WarhammerModule,
        KarakModule,
        CampaignsModule,
        CombatsModule,
        MagicModule,
        ScoringModule,
        MassCombatModule,
        KingsOfWarModule,
        OddsModule,
        RoundOddsModule,
        RostersModule,
        ArmouryModule,
        ClubsModule,
        LeaguesModule,
        ReportsModule,
        WebhooksModule,
        BackupsModule,
        RuleSetsModule,
      ],
    };
  }
}
