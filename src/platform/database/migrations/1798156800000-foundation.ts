import type { MigrationInterface, QueryRunner } from 'typeorm';

// Documents are `json`, not `jsonb`: they are only read whole, and keep the order of their keys.
const STATEMENTS = [
  `CREATE TABLE clubs (
    id uuid PRIMARY KEY,
    position bigint GENERATED ALWAYS AS IDENTITY UNIQUE,
    name text NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now()
  )`,
  `INSERT INTO clubs (id, name) VALUES ('00000000-0000-4000-8000-000000000001', 'Default club')`,

  `CREATE TABLE players (
    id uuid PRIMARY KEY,
    position bigint GENERATED ALWAYS AS IDENTITY,
    club_id uuid NOT NULL REFERENCES clubs,
    name text NOT NULL,
    folded_name text NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now(),
    UNIQUE (club_id, folded_name)
  )`,
  `CREATE INDEX players_by_club ON players (club_id, position)`,

  `CREATE TABLE rosters (
    id uuid PRIMARY KEY,
    position bigint GENERATED ALWAYS AS IDENTITY,
    club_id uuid NOT NULL REFERENCES clubs,
    version integer NOT NULL,
    content json NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now()
  )`,
  `CREATE INDEX rosters_by_club ON rosters (club_id, position)`,

  `CREATE TABLE battles (
    id uuid PRIMARY KEY,
    position bigint GENERATED ALWAYS AS IDENTITY,
    club_id uuid NOT NULL REFERENCES clubs,
    ruleset text NOT NULL,
    name text NOT NULL,
    visibility text NOT NULL,
    status text NOT NULL,
    version integer NOT NULL,
    turn integer NOT NULL,
    log_format integer NOT NULL,
    secret json NOT NULL,
    sides json NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now(),
    updated_at timestamptz NOT NULL DEFAULT now()
  )`,
  `CREATE INDEX battles_by_club ON battles (club_id, position)`,

  `CREATE TABLE battle_players (
    player_id uuid NOT NULL REFERENCES players,
    battle_id uuid NOT NULL REFERENCES battles,
    PRIMARY KEY (player_id, battle_id)
  )`,

  `CREATE TABLE battle_commits (
    battle_id uuid NOT NULL REFERENCES battles,
    version integer NOT NULL,
    events json NOT NULL,
    PRIMARY KEY (battle_id, version)
  )`,

  `CREATE TABLE battle_snapshots (
    battle_id uuid PRIMARY KEY REFERENCES battles,
    version integer NOT NULL,
    shape text NOT NULL,
    state json NOT NULL
  )`,

  `CREATE TABLE credentials (
    id uuid PRIMARY KEY,
    position bigint GENERATED ALWAYS AS IDENTITY,
    hash text NOT NULL UNIQUE,
    kind text NOT NULL,
    club_id uuid NOT NULL REFERENCES clubs,
    battle_id uuid REFERENCES battles,
    seat text,
    name text,
    created_at timestamptz NOT NULL DEFAULT now(),
    revoked_at timestamptz
  )`,
  `CREATE INDEX credentials_by_battle ON credentials (battle_id)`,
  `CREATE INDEX credentials_by_club ON credentials (club_id, position) WHERE kind = 'club'`,
  `CREATE UNIQUE INDEX one_admin_key ON credentials (kind) WHERE kind = 'admin' AND revoked_at IS NULL`,

  `CREATE TABLE stream_tickets (
    hash text PRIMARY KEY,
    battle_id uuid NOT NULL REFERENCES battles,
    token_hash text NOT NULL,
    expires_at timestamptz NOT NULL
  )`,

  `CREATE TABLE idempotency_records (
    scope text NOT NULL,
    key text NOT NULL,
    fingerprint text NOT NULL,
    response text NOT NULL,
    expires_at timestamptz NOT NULL,
    PRIMARY KEY (scope, key)
  )`,
  `CREATE INDEX idempotency_by_expiry ON idempotency_records (expires_at)`,
];

export class Foundation1798156800000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    for (const statement of STATEMENTS) await runner.query(statement);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(
      `DROP TABLE idempotency_records, stream_tickets, credentials, battle_snapshots, battle_commits, battle_players,
         battles, rosters, players, clubs`,
    );
  }
}
