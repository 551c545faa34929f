/** Stated to users in docs/fairness.md. The file's size is in the platform's limits. */
export const IMPORT_LIMITS = {
  depth: 32,
  /** Of any number in the file. */
  magnitude: 1e9,
  seats: 100,
  /** Of the battle's name, and of a seat's. */
  nameLength: 500,
  checkSeconds: 10,
} as const;
