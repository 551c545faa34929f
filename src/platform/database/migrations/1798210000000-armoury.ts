import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Armoury1798210000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(
      `CREATE TABLE armoury_entries (
        id uuid PRIMARY KEY,
        position bigint GENERATED ALWAYS AS IDENTITY,
        club_id uuid NOT NULL REFERENCES clubs,
        version integer NOT NULL,
        keys text[] NOT NULL,
        is_spell boolean NOT NULL,
        content json NOT NULL,
        created_at timestamptz NOT NULL DEFAULT now()
      )`,
    );
    await runner.query('CREATE INDEX armoury_by_club ON armoury_entries (club_id, position)');
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE armoury_entries');
  }
}
