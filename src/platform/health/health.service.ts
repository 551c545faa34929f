import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { Settings } from '../settings.js';
import type { HealthDto } from './health.dto.js';

@Injectable()
export class HealthService {
  constructor(
    private readonly database: DataSource,
    private readonly settings: Settings,
  ) {}

  async check(): Promise<HealthDto> {
    await this.database.query('SELECT 1');
    return { status: 'ok', database: this.settings.databaseUrl ? 'postgresql' : 'embedded' };
  }
}
