/** Stated to users in docs/api.md. */
export const LIMITS = {
  jsonBytes: 256 * 1024,
  jsonDepth: 16,
  uploadBytes: 5 * 1024 * 1024,
  exportBytes: 16 * 1024 * 1024,
  idempotencyKeyLength: 255,
  idempotencySeconds: 24 * 60 * 60,
  ticketSeconds: 5 * 60,
  keysInClub: 20,
  overlapSeconds: 24 * 60 * 60,
  eventsInBattle: 100_000,
  rollsInRequest: 100,
  facesInRoll: 1000,
  deadlineSeconds: 30 * 24 * 60 * 60,
  openStreams: 2000,
  pageSize: 200,
  eventPageSize: 1000,
} as const;
