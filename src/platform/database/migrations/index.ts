import { Foundation1798156800000 } from './1798156800000-foundation.js';
import { Deadlines1798200000000 } from './1798200000000-deadlines.js';

export const MIGRATIONS = [Foundation1798156800000, Deadlines1798200000000];
