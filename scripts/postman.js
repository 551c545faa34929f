// Runs the Postman collection against a throwaway service: `node scripts/postman.js [BATTLES]`, each with new dice.
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import newman from 'newman';
import { startService } from '../bench/service.js';

const battles = Number(process.argv[2] ?? 1);
if (!Number.isInteger(battles) || battles < 1) {
  console.error('Usage: node scripts/postman.js [BATTLES]');
  process.exit(2);
}

const service = await startService({ TERCIO_DATA_DIR: ':memory:' });
try {
  const { run } = await promisify(newman.run)({
    collection: fileURLToPath(new URL('../openapi/tercio.postman_collection.json', import.meta.url)),
    envVar: Object.entries({ baseUrl: service.url, adminKey: service.adminKey }).map(([key, value]) => ({
      key,
      value,
    })),
    iterationCount: battles,
    bail: true,
    reporters: 'cli',
    reporter: { cli: { noSuccessAssertions: true } },
  });
  if (run.failures.length > 0 || run.stats.assertions.total === 0) process.exitCode = 1;
} finally {
  await service.stop();
}
