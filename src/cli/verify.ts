import { audit, Discrepancy, type Audit, type Exported } from '../engine/audit.js';
import { say, type Text } from '../engine/text.js';
import { readExport } from './export-file.js';

function anchorOf({ heads }: Audit, noted: string[]): Text {
  const stray = noted.find((head) => !heads.includes(head));
  if (stray) {
    throw new Discrepancy(
      say(
        `the log never reaches the head ${stray}: it was rewritten, or is another battle's`,
        `el registro no pasa por la cabecera ${stray}: se ha reescrito, o es de otra batalla`,
      ),
    );
  }
  const upTo = Math.max(0, ...noted.map((head) => heads.indexOf(head) + 1));
  return upTo > 0
    ? say(
        `Your head vouches for events 1 to ${upTo} of ${heads.length}.`,
        `Tu cabecera avala los eventos del 1 al ${upTo}, de ${heads.length}.`,
      )
    : say(
        'A forger could rebuild the whole chain. To rule that out, give --head with a head that you noted yourself.',
        'Un falsificador podría rehacer toda la cadena. Para descartarlo, indica con --head una cabecera que anotaras tú.',
      );
}

function findings(exported: Exported, noted: string[]): Text[] {
  const found = audit(exported);
  const { unseededDice, typedDice, sealed, heads, imported } = found;
  const serverDice = found.serverDice - unseededDice;
  const lines = [
    say(
      `OK: ${heads.length} events lead to the head ${exported.head}`,
      `CORRECTO: ${heads.length} eventos llevan a la cabecera ${exported.head}`,
    ),
    say(
      `Server dice: ${serverDice}, each as its seed gives it, with none skipped or reused.`,
      `Dados del servidor: ${serverDice}, todos como los da su semilla, sin saltos ni repeticiones.`,
    ),
    say(
      `Typed dice: ${typedDice}, which no seed can vouch for.`,
      `Dados anotados: ${typedDice}, que ninguna semilla puede avalar.`,
    ),
  ];
  if (imported)
    lines.push(
      say(
        `An imported battle: events 1 to ${imported.version} came from a file.`,
        `Batalla importada: los eventos del 1 al ${imported.version} vienen de un archivo.`,
      ),
    );
  if (unseededDice > 0)
    lines.push(
      say(
        `Server dice NOT checked: ${unseededDice}, whose seed stayed where the battle was exported. End it there, and verify that export too.`,
        `Dados del servidor SIN comprobar: ${unseededDice}, cuya semilla quedó donde se exportó la batalla. Termínala allí y comprueba también esa exportación.`,
      ),
    );
  if (sealed > 0)
    lines.push(
      say(
        `Sealed answers never revealed, known only by digest: ${sealed}.`,
        `Respuestas secretas sin revelar, de las que solo hay resumen: ${sealed}.`,
      ),
    );
  if (exported.practice)
    lines.push(
      say(
        'A practice battle: whoever chose its seed could foresee the dice.',
        'Batalla de práctica: quien eligió su semilla podía prever los dados.',
      ),
    );
  return [...lines, anchorOf(found, noted)];
}

function failure({ text, seq }: Discrepancy, { log }: Exported): Text {
  if (!seq) return say(`FAILED: ${text.en}.`, `FALLO: ${text.es}.`);
  const { event } = log[seq - 1] as { event?: { type?: unknown } | null };
  // Quoted, since it is the file's word and goes to a terminal.
  const which = typeof event?.type === 'string' ? `${seq} (${JSON.stringify(event.type)})` : seq;
  return say(`FAILED at event ${which}: ${text.en}.`, `FALLO en el evento ${which}: ${text.es}.`);
}

/** `noted` are heads that the user saw for himself. */
export function verify(file: string, noted: string[]): { passed: boolean; report: Text } {
  const exported = readExport(file);
  try {
    const lines = findings(exported, noted);
    return { passed: true, report: say(lines.map(({ en }) => en).join('\n'), lines.map(({ es }) => es).join('\n')) };
  } catch (error) {
    if (error instanceof Discrepancy) return { passed: false, report: failure(error, exported) };
    throw error;
  }
}
