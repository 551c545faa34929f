export const WEBHOOK_ENTITIES = [];
