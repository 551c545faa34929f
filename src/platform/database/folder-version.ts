// PGlite cannot open a folder of another minor version, and may damage it by trying.
import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { StartupError } from '../settings.js';

/** Frozen until a release can migrate a folder by itself. */
export const PGLITE_SERIES = '0.6';
const POSTGRESQL_SERIES = '19';
const MARK = 'PGLITE_VERSION';

export const databaseIn = (folder: string): string => join(folder, 'pglite');

async function textOf(file: string): Promise<string | undefined> {
  return existsSync(file) ? (await readFile(file, 'utf8')).trim() : undefined;
}

/** It only reads. The first release left no mark, so its folders are known by their PostgreSQL. */
export async function requireKnownVersion(folder: string): Promise<void> {
  const database = databaseIn(folder);
  if (!existsSync(database)) return;
  const [pglite, postgresql] = [await textOf(join(database, MARK)), await textOf(join(database, 'PG_VERSION'))];
  if (postgresql === POSTGRESQL_SERIES && (pglite ?? PGLITE_SERIES) === PGLITE_SERIES) return;
  const found = `PGlite ${pglite ?? 'unknown'}, PostgreSQL ${postgresql ?? 'unknown'}`;
  throw new StartupError(
    `The embedded database in ${folder} is of another version (${found}); this Tercio opens PGlite ${PGLITE_SERIES}, PostgreSQL ${POSTGRESQL_SERIES}. It has not been touched. To keep its data:
  1. With the Tercio that made it, run: tercio backup FILE
  2. Set TERCIO_DATA_DIR to a new folder.
  3. With that Tercio or a later one, run: tercio restore FILE`,
  );
}

export function markVersion(database: string): Promise<void> {
  return writeFile(join(database, MARK), `${PGLITE_SERIES}\n`);
}
