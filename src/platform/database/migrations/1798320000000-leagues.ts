import type { MigrationInterface, QueryRunner } from 'typeorm';

const STATEMENTS = [
  `CREATE TABLE leagues (
    id uuid PRIMARY KEY,
    position bigint GENERATED ALWAYS AS IDENTITY,
    club_id uuid NOT NULL REFERENCES clubs,
    version integer NOT NULL,
    name text NOT NULL,
    visibility text NOT NULL,
    confirmation text NOT NULL,
    scoring json NOT NULL,
    seasons json NOT NULL,
    players json NOT NULL,
    result_count integer NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now()
  )`,
  `CREATE INDEX leagues_by_club ON leagues (club_id, position)`,

  `CREATE TABLE league_results (
    id uuid PRIMARY KEY,
    position bigint GENERATED ALWAYS AS IDENTITY,
    league_id uuid NOT NULL REFERENCES leagues,
    battle_id uuid REFERENCES battles,
    season_id uuid,
    version integer NOT NULL,
    status text NOT NULL,
    played_at timestamptz NOT NULL,
    sides json NOT NULL,
    note text,
    origin text NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now(),
    UNIQUE (battle_id, league_id)
  )`,
  `CREATE INDEX league_results_by_league ON league_results (league_id, position)`,
  `CREATE INDEX league_results_by_version ON league_results (league_id, version)`,

  `CREATE TABLE league_changes (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    position bigint GENERATED ALWAYS AS IDENTITY,
    league_id uuid NOT NULL REFERENCES leagues,
    result_id uuid REFERENCES league_results,
    action text NOT NULL,
    author json NOT NULL,
    reason text,
    changes json NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now()
  )`,
  `CREATE INDEX league_changes_by_league ON league_changes (league_id, position)`,
  `CREATE INDEX league_changes_by_result ON league_changes (result_id)`,

  `CREATE TABLE league_rounds (
    id uuid PRIMARY KEY,
    position bigint GENERATED ALWAYS AS IDENTITY,
    league_id uuid NOT NULL REFERENCES leagues,
    season_id uuid,
    number integer NOT NULL,
    tables json NOT NULL,
    byes json NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now()
  )`,
  `CREATE INDEX league_rounds_by_league ON league_rounds (league_id, position)`,

  `CREATE TABLE league_battles (
    battle_id uuid PRIMARY KEY REFERENCES battles,
    league_id uuid NOT NULL REFERENCES leagues,
    season_id uuid,
    since_version integer NOT NULL,
    seats json NOT NULL
  )`,

  `CREATE TABLE battle_armies (
    battle_id uuid NOT NULL REFERENCES battles,
    seat text NOT NULL,
    army text NOT NULL,
    PRIMARY KEY (battle_id, seat)
  )`,
];

/** A copy of `foldName` as it is at this migration. */
function fold(name: string): string {
  const seen = name.replace(/\p{Default_Ignorable_Code_Point}/gu, '').trim() || name;
  return seen.normalize('NFKC').toLowerCase().toUpperCase().toLowerCase().normalize('NFKC').trim().replace(/\s+/g, ' ');
}

/** More spellings now count as one. Of two players who would merge, both stay, and the name finds one of them. */
async function refoldPlayers(runner: QueryRunner): Promise<void> {
  const players = (await runner.query('SELECT id, name, folded_name AS folded FROM players ORDER BY position')) as {
    id: string;
    name: string;
    folded: string;
  }[];
  for (const { id, name } of players.filter((player) => fold(player.name) !== player.folded))
    await runner.query(
      `UPDATE players SET folded_name = $2 WHERE id = $1
          AND NOT EXISTS (SELECT FROM players twin WHERE twin.club_id = players.club_id AND twin.folded_name = $2)`,
      [id, fold(name)],
    );
}

export class Leagues1798320000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    for (const statement of STATEMENTS) await runner.query(statement);
    await refoldPlayers(runner);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(
      'DROP TABLE battle_armies, league_battles, league_rounds, league_changes, league_results, leagues',
    );
  }
}
