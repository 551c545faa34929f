import { Module, type DynamicModule } from '@nestjs/common';
import type { DataSource } from 'typeorm';
import { Credential } from './platform/auth/credential.entity.js';
import { PlatformModule } from './platform/platform.module.js';
import type { Settings } from './platform/settings.js';
import { RosterRecord } from './rosters/roster.entity.js';
import { RostersModule } from './rosters/rosters.module.js';

export const ENTITIES = [Credential, RosterRecord];

@Module({})
export class AppModule {
  static with(settings: Settings, database: DataSource): DynamicModule {
    return { module: AppModule, imports: [PlatformModule.with(settings, database), RostersModule] };
  }
}
