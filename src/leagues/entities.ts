export const LEAGUE_ENTITIES = [];
