import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Campaigns1798220000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(
      `CREATE TABLE campaigns (
        id uuid PRIMARY KEY,
        position bigint GENERATED ALWAYS AS IDENTITY,
        club_id uuid NOT NULL REFERENCES clubs,
        version integer NOT NULL,
        name text NOT NULL,
        points_by_place json NOT NULL,
        factions json NOT NULL,
        entries json NOT NULL,
        links json NOT NULL,
        finale_id uuid REFERENCES battles,
        created_at timestamptz NOT NULL DEFAULT now()
      )`,
    );
    await runner.query('CREATE INDEX campaigns_by_club ON campaigns (club_id, position)');
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE campaigns');
  }
}
