import { Injectable, Logger, type OnApplicationBootstrap, type OnApplicationShutdown } from '@nestjs/common';
import { DataSource } from 'typeorm';

const SWEEP_EVERY_MS = 10 * 60 * 1000;

/** Deletes what has expired, and closes the database once the last request is answered. */
@Injectable()
export class HousekeepingService implements OnApplicationBootstrap, OnApplicationShutdown {
  private timer?: NodeJS.Timeout;

  constructor(private readonly database: DataSource) {}

  async onApplicationBootstrap(): Promise<void> {
    await this.sweep();
    this.timer = setInterval(() => void this.sweep(), SWEEP_EVERY_MS).unref();
  }

  async onApplicationShutdown(): Promise<void> {
    clearInterval(this.timer);
    if (this.database.isInitialized) await this.database.destroy();
  }

  async sweep(): Promise<void> {
    try {
      await this.database.query('DELETE FROM idempotency_records WHERE expires_at <= now()');
      await this.database.query('DELETE FROM stream_tickets WHERE expires_at <= now()');
    } catch (error) {
      new Logger('housekeeping').warn(`Could not delete expired records: ${String(error)}`);
    }
  }
}
