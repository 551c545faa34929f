import type { MigrationInterface, QueryRunner } from 'typeorm';

const STATEMENTS = [
  `ALTER TABLE credentials ADD COLUMN read_only boolean NOT NULL DEFAULT false, ADD COLUMN expires_at timestamptz`,
];

export class Keys1798310000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    for (const statement of STATEMENTS) await runner.query(statement);
  }

  async down(runner: QueryRunner): Promise<void> {
    // Without their columns, these keys would gain the right to write, or live for ever.
    await runner.query('UPDATE credentials SET revoked_at = now() WHERE read_only OR expires_at IS NOT NULL');
    await runner.query('ALTER TABLE credentials DROP COLUMN read_only, DROP COLUMN expires_at');
  }
}
