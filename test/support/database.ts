import { randomBytes } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';

/** A PostgreSQL server on which tests may make and drop databases. Without it they use PGlite. */
export const POSTGRES_URL = process.env.TEST_DATABASE_URL;

async function onServer(sql: string) {
  const client = new pg.Client(POSTGRES_URL);
  await client.connect();
  await client.query(sql).finally(() => client.end());
}

/** An empty database, as the settings that name it. Only a `lasting` one survives a restart of the service. */
export async function newDatabase({ lasting = false } = {}): Promise<{
  env: Record<string, string>;
  drop(): Promise<void>;
}> {
  if (POSTGRES_URL) {
    const url = new URL(POSTGRES_URL);
    const name = `tercio_test_${randomBytes(6).toString('hex')}`;
    url.pathname = name;
    await onServer(`CREATE DATABASE ${name}`);
    return { env: { DATABASE_URL: url.href }, drop: () => onServer(`DROP DATABASE ${name} WITH (FORCE)`) };
  }
  if (!lasting) return { env: { TERCIO_DATA_DIR: ':memory:' }, drop: async () => {} };
  const folder = await mkdtemp(join(tmpdir(), 'tercio-test-'));
  return { env: { TERCIO_DATA_DIR: folder }, drop: () => rm(folder, { recursive: true }) };
}
