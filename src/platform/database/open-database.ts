import { DataSource, MigrationExecutor, type DataSourceOptions, type EntityManager } from 'typeorm';
import { StartupError, type Settings } from '../settings.js';
import { embeddedDriver } from './embedded.js';
import { MIGRATIONS } from './migrations/index.js';
import { Watchdog } from './watchdog.js';

const MIGRATION_LOCK = 7_372_460;

/** As it is, without migrating it. */
export async function connectTo(settings: Settings, entities: DataSourceOptions['entities']): Promise<DataSource> {
  const { databaseUrl, dataDir } = settings;
  const watchdog = databaseUrl ? new Watchdog(databaseUrl) : undefined;
  const database = new DataSource({
    type: 'postgres',
    ...(watchdog
      ? { url: databaseUrl, connectTimeoutMS: 10_000, extra: { stream: watchdog.newSocket } }
      : { driver: await embeddedDriver(dataDir) }),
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
  watchdog?.watchWhile(() => database.isInitialized);
  return database;
}

export async function openDatabase(settings: Settings, entities: DataSourceOptions['entities']): Promise<DataSource> {
  const database = await connectTo(settings, entities);
  try {
    await database.transaction(async (manager) => (await migrator(manager)).executePendingMigrations());
  } catch (error) {
    await database.destroy();
    throw error;
  }
  return database;
}

/** It takes a lock until the transaction ends, so that instances that start together migrate once. */
export async function migrator(manager: EntityManager): Promise<MigrationExecutor> {
  await manager.query('SELECT pg_advisory_xact_lock($1)', [MIGRATION_LOCK]);
  const executor = new MigrationExecutor(manager.dataSource, manager.queryRunner);
  const known = MIGRATIONS.map(({ name }) => name);
  const unknown = (await executor.getExecutedMigrations()).find(({ name }) => !known.includes(name));
  if (unknown) throw new StartupError(`This database belongs to a newer Tercio (migration ${unknown.name}).`);
  return executor;
}
