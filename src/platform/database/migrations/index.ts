import { Foundation1798156800000 } from './1798156800000-foundation.js';
import { Deadlines1798200000000 } from './1798200000000-deadlines.js';
import { Armoury1798210000000 } from './1798210000000-armoury.js';
import { Campaigns1798220000000 } from './1798220000000-campaigns.js';

export const MIGRATIONS = [
  Foundation1798156800000,
  Deadlines1798200000000,
  Armoury1798210000000,
  Campaigns1798220000000,
];
