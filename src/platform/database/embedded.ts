import { EventEmitter } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import type { PGlite } from '@electric-sql/pglite';
import { StartupError } from '../settings.js';
import { lockFolder, type Unlock } from './folder-lock.js';
import { databaseIn, markVersion, requireKnownVersion } from './folder-version.js';

interface QueryResult {
  rows: unknown[];
  rowCount: number;
  command: string;
}

const asText = (value: unknown): string => value as string;
const JSON_TYPE = 114;
const JSONB_TYPE = 3802;
const INT8_TYPE = 20;

async function openPglite(dataDir?: string): Promise<PGlite> {
  // Loaded on demand: a service on PostgreSQL should not pay for the WebAssembly.
  const { PGlite } = await import('@electric-sql/pglite');
  // As with pg, a bigint comes back as text, and JSON goes in already serialised.
  return PGlite.create({
    dataDir,
    parsers: { [INT8_TYPE]: asText },
    serializers: { [JSON_TYPE]: asText, [JSONB_TYPE]: asText },
  });
}

/** A new database is made aside and moved into place, so that a kill during the first start leaves no half of one. */
async function openFolder(folder: string): Promise<PGlite> {
  const database = databaseIn(folder);
  if (!existsSync(database)) {
    const draft = `${database}.new`;
    await rm(draft, { recursive: true, force: true });
    await (await openPglite(draft)).close();
    await markVersion(draft);
    await rename(draft, database);
  }
  return openPglite(database);
}

async function claim(folder: string): Promise<{ database: PGlite; unlock: Unlock }> {
  let unlock: Unlock | undefined;
  try {
    await requireKnownVersion(folder);
    await mkdir(folder, { recursive: true, mode: 0o700 });
    unlock = await lockFolder(folder);
    return { database: await openFolder(folder), unlock };
  } catch (error) {
    await unlock?.();
    if (error instanceof StartupError) throw error;
    throw new StartupError(
      `Cannot open the embedded database in ${folder} (TERCIO_DATA_DIR): ${(error as Error).message}`,
    );
  }
}

class Connection extends EventEmitter {
  constructor(private readonly database: PGlite) {
    super();
  }

  query(sql: string, second?: unknown[] | ((error: unknown, result?: QueryResult) => void)): Promise<QueryResult> {
    const result = this.database
      .query(sql, Array.isArray(second) ? second : [])
      .then(({ rows, affectedRows }): QueryResult => ({
        rows,
        rowCount: affectedRows || rows.length,
        command: /\w+/.exec(sql)?.[0].toUpperCase() ?? '',
      }));
    if (typeof second === 'function') result.then((value) => second(null, value), second);
    return result;
  }
}

/**
 * What TypeORM needs of the `pg` package, over PGlite. PGlite has one session, so the pool lends it to one borrower at
 * a time. Inside a transaction, use only that transaction's manager: any other query would wait for ever.
 */
export async function embeddedDriver(folder: string | null): Promise<object> {
  const { database, unlock } = folder ? await claim(folder) : { database: await openPglite(), unlock: undefined };
  const connection = new Connection(database);
  let queue: Promise<void> = Promise.resolve();

  class Pool extends EventEmitter {
    connect(lend: (error: null, lent: Connection, release: () => void) => void): void {
      queue = queue.then(() => new Promise((release) => lend(null, connection, () => release())));
    }

    end(done: (error?: unknown) => void): void {
      queue
        .then(() => database.close())
        .then(unlock)
        .then(() => done(), done);
    }
  }
  return { Pool };
}
