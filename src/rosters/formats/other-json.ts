import { say } from '../../engine/text.js';
import { otherGame, tidy, unsupportedFormat } from '../refusals.js';
import { dataSetOf, isKingsOfWar } from '../selections/data-sets.js';

const OLD_WORLD_BUILDER_GAMES = new Map([['the-old-world', 'Warhammer: The Old World']]);

const textIn = (value: unknown): string => (typeof value === 'string' ? tidy(value) : '');

/** Names the JSON of other list builders, which would otherwise be refused as so many unknown fields. */
export function refuseOtherBuilders(json: unknown): void {
  const { roster, game, core } = (json ?? {}) as Record<string, unknown>;
  if (typeof roster === 'object' && roster !== null && 'forces' in roster) {
    const { gameSystemId, gameSystemName } = roster as Record<string, unknown>;
    const gameSystem = { id: textIn(gameSystemId), name: textIn(gameSystemName) };
    if (!isKingsOfWar(gameSystem)) dataSetOf(gameSystem);
    throw unsupportedFormat(say("New Recruit's JSON", 'el JSON de New Recruit'));
  }
  if (typeof game === 'string' && Array.isArray(core)) {
    const name = OLD_WORLD_BUILDER_GAMES.get(game);
    if (name) throw otherGame(name);
    throw unsupportedFormat(
      say(`an Old World Builder list for "${tidy(game)}"`, `una lista de Old World Builder para "${tidy(game)}"`),
    );
  }
}
