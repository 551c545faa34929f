// Loaded into the service. One signal starts a profile, and the next writes it to the file in this module's query.
import { renameSync, writeFileSync } from 'node:fs';
import { Session } from 'node:inspector/promises';

const file = new URL(import.meta.url).searchParams.get('file');
const session = new Session();
session.connect();
await session.post('Profiler.enable');

process.once('SIGUSR2', async () => {
  process.once('SIGUSR2', async () => {
    writeFileSync(`${file}.part`, JSON.stringify((await session.post('Profiler.stop')).profile));
    renameSync(`${file}.part`, file);
  });
  await session.post('Profiler.start');
});
