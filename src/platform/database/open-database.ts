import { DataSource, MigrationExecutor, type DataSourceOptions } from 'typeorm';
import { StartupError, type Settings } from '../settings.js';
import { embeddedDriver } from './embedded.js';
import { MIGRATIONS } from './migrations/index.js';

const MIGRATION_LOCK = 7_372_460;

export async function openDatabase(settings: Settings, entities: DataSourceOptions['entities']): Promise<DataSource> {
  const { databaseUrl, dataDir } = settings;
  const database = new DataSource({
    type: 'postgres',
    ...(databaseUrl ? { url: databaseUrl, connectTimeoutMS: 10_000 } : { driver: await embeddedDriver(dataDir) }),
    entities,
    migrations: MIGRATIONS,
    installExtensions: false,
  });
  try {
    await database.initialize();
  } catch (error) {
    const { message, code } = error as NodeJS.ErrnoException;
    throw new StartupError(`Cannot open the database: ${message || (code ?? 'unknown error')}`);
  }
  try {
    await migrate(database);
  } catch (error) {
    await database.destroy();
    throw error;
  }
  return database;
}

/** Under a lock, so that instances that start together migrate once. */
async function migrate(database: DataSource): Promise<void> {
  await database.transaction(async (manager) => {
    await manager.query('SELECT pg_advisory_xact_lock($1)', [MIGRATION_LOCK]);
    const executor = new MigrationExecutor(database, manager.queryRunner);
    const known = MIGRATIONS.map(({ name }) => name);
    const unknown = (await executor.getExecutedMigrations()).find(({ name }) => !known.includes(name));
    if (unknown) throw new StartupError(`This database belongs to a newer Tercio (migration ${unknown.name}).`);
    await executor.executePendingMigrations();
  });
}
