// The command line, but for serving.
import { parseArgs } from 'node:util';
import { LANGUAGES, say, type Text } from '../engine/text.js';
import { Unusable } from './export-file.js';
import { verify } from './verify.js';

const HELP = say(
  `Usage:
  tercio                    Serve the API. Settings come from the environment: see docs/hosting.md.
  tercio verify FILE        Check a battle saved from GET /v1/battles/{id}/export, offline.

Options:
  --head HASH               A head noted during or after play, which the log must lead through.
  --lang en|es              The language of the report.
  -h, --help                Show this.

verify exits with 0 when all is well, 1 when a check fails, and 2 when it cannot check.`,
  `Uso:
  tercio                    Sirve la API. Los ajustes vienen del entorno: consulta docs/hosting.md.
  tercio verify ARCHIVO     Comprueba, sin conexión, una batalla guardada de GET /v1/battles/{id}/export.

Opciones:
  --head HASH               Una cabecera anotada durante o tras la partida, por la que debe pasar el registro.
  --lang en|es              El idioma del informe.
  -h, --help                Muestra esto.

verify termina con 0 si todo está bien, 1 si falla una comprobación y 2 si no puede comprobar.`,
);

const OPTIONS = {
  head: { type: 'string', multiple: true },
  lang: { type: 'string', default: 'en' },
  help: { type: 'boolean', short: 'h' },
} as const;

const misuse = (en: string, es: string): Unusable =>
  new Unusable(say(`${en} See tercio --help.`, `${es} Consulta tercio --help.`));

function carryOut([command = '', ...files]: string[], noted: string[]): { code: number; text: Text } {
  if (command !== 'verify') throw misuse(`There is no command "${command}".`, `No existe la orden "${command}".`);
  const [file] = files;
  if (file === undefined || files.length > 1) throw misuse('verify takes one file.', 'verify lleva un archivo.');
  const heads = noted.map((head) => head.trim().toLowerCase());
  if (!heads.every((head) => /^[0-9a-f]{64}$/.test(head)))
    throw misuse('--head takes the 64 hex digits of audit.head.', '--head lleva las 64 cifras hex de audit.head.');
  const { passed, report } = verify(file, heads);
  return { code: passed ? 0 : 1, text: report };
}

export function run(args: string[]): { code: number; output: string } {
  let parsed;
  try {
    parsed = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  } catch (error) {
    return { code: 2, output: `${(error as Error).message.replace(/\. .*/s, '')}. See tercio --help.` };
  }
  const { values, positionals } = parsed;
  const language = LANGUAGES.find((each) => each === values.lang);
  if (!language) return { code: 2, output: `--lang is ${LANGUAGES.join(' or ')}.` };
  if (values.help) return { code: 0, output: HELP[language] };
  try {
    const { code, text } = carryOut(positionals, values.head ?? []);
    return { code, output: text[language] };
  } catch (error) {
    if (error instanceof Unusable) return { code: 2, output: error.text[language] };
    throw error;
  }
}
