import { Foundation1798156800000 } from './1798156800000-foundation.js';

export const MIGRATIONS = [Foundation1798156800000];
