import { say, type Text } from '../../engine/text.js';
import { LIMITS } from '../limits.js';
import { FAULTS } from './faults.js';
import { invalidFields, Problem } from './problem.js';

const UTF8 = new TextDecoder('utf-8', { fatal: true });

/** PostgreSQL stores no NUL, and half a surrogate pair is not text. */
export function isStorableText(text: string): boolean {
  return !text.includes('\0') && text.isWellFormed();
}

function inspect(value: unknown, path: string[]): void {
  const refuse = (message: Text, at = path): never => {
    throw invalidFields([{ field: at.join('.') || 'body', message }]);
  };
  if (typeof value === 'string' && !isStorableText(value))
    refuse(say('holds a NUL or half a surrogate pair', 'contiene un carácter nulo o Unicode incompleto'));
  if (typeof value !== 'object' || value === null) return;
  if (path.length >= LIMITS.jsonDepth)
    refuse(say(`is nested more than ${LIMITS.jsonDepth} deep`, `tiene más de ${LIMITS.jsonDepth} niveles anidados`));
  for (const [key, child] of Object.entries(value)) {
    // class-transformer drops such keys in silence, where every other unknown field is refused.
    if (key in Object.prototype) refuse(FAULTS.unknown, [...path, key]);
    inspect(child, [...path, key]);
  }
}

/** Why text could not be read as JSON. The engine explains only in English, so Spanish keeps the place that it names. */
export function jsonFault(error: unknown): Text {
  const { name, message } = error as Error;
  if (name !== 'SyntaxError') return say(message, 'la codificación no es válida');
  const position = /at position (\d+)/.exec(message)?.[1];
  const token = /^Unexpected token ('.+?')/su.exec(message)?.[1];
  if (token) return say(message, `no se esperaba ${token}`);
  return say(message, position ? `error de sintaxis en la posición ${position}` : 'está incompleto o mal formado');
}

/** Reads a body as a JSON object. An empty one is `{}`. */
export function parseJsonBody(bytes: Uint8Array): object {
  let body: unknown;
  try {
    body = JSON.parse(UTF8.decode(bytes).trim() || '{}');
  } catch (error) {
    const fault = jsonFault(error);
    throw new Problem(
      400,
      'invalid-json',
      say(`The body is not JSON in UTF-8: ${fault.en}`, `El cuerpo no es JSON en UTF-8: ${fault.es}`),
    );
  }
  if (typeof body !== 'object' || body === null || Array.isArray(body)) {
    throw invalidFields([{ field: 'body', message: say('must be a JSON object', 'debe ser un objeto JSON') }]);
  }
  inspect(body, []);
  return body;
}
