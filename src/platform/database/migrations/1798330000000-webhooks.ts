import type { MigrationInterface, QueryRunner } from 'typeorm';

const STATEMENTS = [
  `CREATE TABLE webhooks (
    id uuid PRIMARY KEY,
    position bigint GENERATED ALWAYS AS IDENTITY,
    club_id uuid NOT NULL REFERENCES clubs,
    url text NOT NULL,
    events text[],
    enabled boolean NOT NULL,
    secret text NOT NULL,
    former_secret text,
    former_until timestamptz,
    lease uuid,
    leased_until timestamptz NOT NULL DEFAULT now(),
    created_at timestamptz NOT NULL DEFAULT now()
  )`,
  `CREATE INDEX webhooks_by_club ON webhooks (club_id, position)`,

  `CREATE TABLE webhook_deliveries (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    position bigint GENERATED ALWAYS AS IDENTITY,
    webhook_id uuid NOT NULL REFERENCES webhooks ON DELETE CASCADE,
    type text NOT NULL,
    body text NOT NULL,
    status text NOT NULL DEFAULT 'pending',
    failures integer NOT NULL DEFAULT 0,
    due_at timestamptz NOT NULL DEFAULT clock_timestamp(),
    attempts jsonb NOT NULL DEFAULT '[]',
    created_at timestamptz NOT NULL DEFAULT now()
  )`,
  `CREATE INDEX deliveries_by_webhook ON webhook_deliveries (webhook_id, position)`,
  `CREATE INDEX deliveries_pending ON webhook_deliveries (webhook_id, due_at, position) WHERE status = 'pending'`,
];

export class Webhooks1798330000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    for (const statement of STATEMENTS) await runner.query(statement);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE webhook_deliveries, webhooks');
  }
}
