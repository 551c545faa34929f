import { runInNewContext } from 'node:vm';
import { Discrepancy } from '../../engine/audit.js';
import { say, type Text } from '../../engine/text.js';
import { Problem } from '../../platform/http/problem.js';
import { NotAnExport } from './export-text.js';
import { IMPORT_LIMITS } from './limits.js';

function refusal(code: string, { en, es }: Text): Problem {
  return new Problem(422, code, say(`Cannot import this file: ${en}.`, `No se puede importar este archivo: ${es}.`));
}

function refusalFor(error: unknown): Problem {
  if (error instanceof NotAnExport) return refusal('not-an-export', error.text);
  if (error instanceof Discrepancy) {
    const { text, seq } = error;
    return refusal(
      'altered-export',
      seq ? say(`at event ${seq}, ${text.en}`, `en el evento ${seq}, ${text.es}`) : text,
    );
  }
  const { code, message } = error as NodeJS.ErrnoException;
  const seconds = IMPORT_LIMITS.checkSeconds;
  return refusal(
    'unplayable-export',
    code === 'ERR_SCRIPT_EXECUTION_TIMEOUT'
      ? say(`it takes over ${seconds} s to check`, `comprobarlo lleva más de ${seconds} s`)
      : say(
          `its events do not make a battle that can be shown and played (${message.slice(0, 200)})`,
          `sus eventos no forman una batalla que se pueda mostrar y jugar (${message.slice(0, 200)})`,
        ),
  );
}

/** Runs pure work on the file. Whatever goes wrong is the file's fault, even a loop that never ends. */
export function blamingTheFile<Result>(work: () => Result): Result {
  try {
    return runInNewContext('work()', { work }, { timeout: IMPORT_LIMITS.checkSeconds * 1000 }) as Result;
  } catch (error) {
    throw refusalFor(error);
  }
}
