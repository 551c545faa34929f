// npm run bench [-- --samples 100000] [--only round|pace]
import 'reflect-metadata';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { benchPace } from './pace.js';
import { benchRound } from './round.js';

const { values } = parseArgs({ options: { samples: { type: 'string', default: '100000' }, only: { type: 'string' } } });
if (!/^\d+$/.test(values.samples) || ![undefined, 'round', 'pace'].includes(values.only)) {
  console.error('--samples takes a whole number, and --only takes round or pace.');
  process.exit(2);
}

console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model}`);
if (values.only !== 'pace') benchRound(Number(values.samples));
if (values.only !== 'round') await benchPace();
