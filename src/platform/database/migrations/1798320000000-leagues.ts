import type { MigrationInterface, QueryRunner } from 'typeorm';

const STATEMENTS: string[] = [];

export class Leagues1798320000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    for (const statement of STATEMENTS) await runner.query(statement);
  }

  async down(): Promise<void> {}
}
