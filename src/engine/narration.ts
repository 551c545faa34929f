import type { EngineEvents, EventOf, Fact } from './events.js';
import type { RuleSet } from './rule-set.js';
import { say, type Text } from './text.js';

/** One sentence for an event. It reads only the event's public part, so it is the same for every viewer. */
export function narrate<Game>(rules: RuleSet<Game>, game: Game, fact: Omit<Fact, 'secret'>): Text {
  const name = (side: string): string => rules.nameOfSide(game, side);
  const { type, data } = fact as EventOf<EngineEvents>;
  switch (type) {
    case 'battle.created':
      return say('The battle is set.', 'La batalla está preparada.');
    case 'seed.committed':
      return say(
        "The dice's seed is fixed, and its hash published.",
        'Se fija la semilla de los dados y se publica su hash.',
      );
    case 'seed.revealed':
      return say("The dice's seed is published.", 'Se publica la semilla de los dados.');
    case 'dice.rolled':
      return say('Dice are rolled.', 'Se tiran los dados.');
    case 'action.suspended': {
      const sides = [...new Set(data.prompts.map(({ side }) => name(side)))].join(', ');
      return say(`Waiting for ${sides}.`, `Esperando a ${sides}.`);
    }
    case 'prompt.answered':
      if (data.lapsed)
        return say(
          `Play goes on without an answer from ${name(data.side)}.`,
          `Se sigue sin respuesta de ${name(data.side)}.`,
        );
      return data.sealed
        ? say(`${name(data.side)} answers in secret.`, `${name(data.side)} responde en secreto.`)
        : say(`${name(data.side)} answers.`, `${name(data.side)} responde.`);
    case 'answers.revealed':
      return say('The secret answers are opened.', 'Se abren las respuestas secretas.');
    case 'action.completed':
      return say('Play goes on.', 'El juego continúa.');
    case 'action.cancelled':
      return say(
        'The waiting action is no longer legal, and is dropped.',
        'La acción en espera ya no es legal y se descarta.',
      );
    case 'undo.requested':
      return say(
        `${name(data.side)} asks to undo action ${data.action}.`,
        `${name(data.side)} pide deshacer la acción ${data.action}.`,
      );
    case 'undo.consented':
      return say(`${name(data.side)} agrees to the undo.`, `${name(data.side)} acepta deshacer.`);
    case 'undo.declined':
      return say(`${name(data.side)} refuses the undo.`, `${name(data.side)} se niega a deshacer.`);
    case 'action.undone':
      return say(`Action ${data.action} is undone.`, `Se deshace la acción ${data.action}.`);
    case 'battle.finished':
      return say('The battle is finished.', 'La batalla ha terminado.');
    case 'battle.abandoned':
      return say('The battle is abandoned.', 'Se abandona la batalla.');
    case 'battle.reopened':
      return say('The battle is reopened.', 'Se reabre la batalla.');
    default:
      return rules.narrate(game, { type: fact.type, data: fact.data });
  }
}
