import { say } from '../../engine/text.js';
import { LIMITS } from '../limits.js';
import { invalidFields, Problem } from './problem.js';

const UTF8 = new TextDecoder('utf-8', { fatal: true });

/** PostgreSQL stores no NUL, and half a surrogate pair is not text. */
export function isStorableText(text: string): boolean {
  return !text.includes('\0') && text.isWellFormed();
}

function inspect(value: unknown, path: string[]): void {
  const refuse = (message: string, at = path): never => {
    throw invalidFields([{ field: at.join('.') || 'body', message }]);
  };
  if (typeof value === 'string' && !isStorableText(value)) refuse('holds a NUL or half a surrogate pair');
  if (typeof value !== 'object' || value === null) return;
  if (path.length >= LIMITS.jsonDepth) refuse(`is nested more than ${LIMITS.jsonDepth} deep`);
  for (const [key, child] of Object.entries(value)) {
    // class-transformer drops such keys in silence, where every other unknown field is refused.
    if (key in Object.prototype) refuse('is not a known field', [...path, key]);
    inspect(child, [...path, key]);
  }
}

/** Reads a body as a JSON object. An empty one is `{}`. */
export function parseJsonBody(bytes: Uint8Array): object {
  let body: unknown;
  try {
    body = JSON.parse(UTF8.decode(bytes).trim() || '{}');
  } catch (error) {
    const { message } = error as Error;
    throw new Problem(
      400,
      'invalid-json',
      say(`The body is not JSON in UTF-8: ${message}`, `El cuerpo no es JSON en UTF-8: ${message}`),
    );
  }
  if (typeof body !== 'object' || body === null || Array.isArray(body)) {
    throw invalidFields([{ field: 'body', message: 'must be a JSON object' }]);
  }
  inspect(body, []);
  return body;
}
