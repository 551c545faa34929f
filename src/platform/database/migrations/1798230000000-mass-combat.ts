import type { MigrationInterface, QueryRunner } from 'typeorm';

export class MassCombat1798230000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(
      `CREATE TABLE mass_house_rules (
        club_id uuid PRIMARY KEY REFERENCES clubs,
        version integer NOT NULL,
        content json NOT NULL
      )`,
    );
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE mass_house_rules');
  }
}
