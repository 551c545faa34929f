import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Deadlines1798200000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE battles ADD COLUMN clocks json, ADD COLUMN deadline_at timestamptz');
    await runner.query('CREATE INDEX battles_by_deadline ON battles (deadline_at) WHERE deadline_at IS NOT NULL');
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE battles DROP COLUMN clocks, DROP COLUMN deadline_at');
  }
}
