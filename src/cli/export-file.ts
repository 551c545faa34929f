// Reads a saved export, or says why it cannot be checked.
import { readFileSync, statSync } from 'node:fs';
import type { Exported } from '../engine/audit.js';
import { LOG_FORMAT } from '../engine/events.js';
import { say, type Text } from '../engine/text.js';

const MOST_MEBIBYTES = 256;

/** Nothing was checked, so nothing is known against the battle. */
export class Unusable extends Error {
  constructor(readonly text: Text) {
    super(text.en);
  }
}

const unusable = (file: string, en: string, es: string): Unusable =>
  new Unusable(say(`Cannot check ${file}: ${en}.`, `No se puede comprobar ${file}: ${es}.`));

function bytesOf(file: string): Buffer {
  try {
    if (statSync(file).size <= MOST_MEBIBYTES * 2 ** 20) return readFileSync(file);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT') throw unusable(file, 'there is no such file', 'no existe ese archivo');
    if (code === 'EISDIR') throw unusable(file, 'it is a folder', 'es una carpeta');
    throw unusable(file, message, message);
  }
  throw unusable(file, `it is over ${MOST_MEBIBYTES} MiB`, `pasa de ${MOST_MEBIBYTES} MiB`);
}

/** PowerShell saves UTF-16, or UTF-8 with a byte order mark. JSON starts with ASCII, so a zero beside it shows UTF-16. */
function textOf(file: string, bytes: Buffer): string {
  const [first, second] = bytes;
  let encoding = 'utf-8';
  if (first === 0xff || second === 0) encoding = 'utf-16le';
  if (first === 0xfe || first === 0) encoding = 'utf-16be';
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw unusable(
      file,
      'it is not UTF-8 or UTF-16 text. Save the export unchanged, as curl -o does',
      'no es texto UTF-8 ni UTF-16. Guarda la exportación tal cual, como hace curl -o',
    );
  }
}

function jsonOf(file: string): unknown {
  const text = textOf(file, bytesOf(file));
  if (!text.trim()) throw unusable(file, 'it is empty', 'está vacío');
  try {
    return JSON.parse(text);
  } catch (error) {
    const message = (error as Error).message.replace(/\s+/g, ' ');
    throw unusable(file, `it is not valid JSON (${message})`, `no es JSON válido (${message})`);
  }
}

const isListOfObjects = (value: unknown): boolean =>
  Array.isArray(value) && value.length > 0 && value.every((each) => typeof each === 'object' && each !== null);

export function readExport(file: string): Exported {
  const json = (jsonOf(file) ?? {}) as Record<string, unknown>;
  const { format, formatVersion, status, code } = json;
  if (typeof status === 'number' && typeof code === 'string') {
    const error = `${status} ${JSON.stringify(code)}`;
    throw unusable(file, `it holds an error from the service (${error})`, `contiene un error del servicio (${error})`);
  }
  if (format !== 'tercio-battle')
    throw unusable(file, 'it is not from GET /v1/battles/{id}/export', 'no viene de GET /v1/battles/{id}/export');
  if (typeof formatVersion === 'number' && formatVersion > LOG_FORMAT)
    throw unusable(file, 'a newer Tercio made it', 'lo creó un Tercio más reciente');
  if (status === 'active') {
    throw unusable(
      file,
      'the battle is still active, so its seed is secret. Export it again once it is over',
      'la batalla sigue activa, así que su semilla es secreta. Expórtala de nuevo cuando termine',
    );
  }
  const broken = ['seeds', 'log'].find((field) => !isListOfObjects(json[field]));
  if (broken)
    throw unusable(file, `its "${broken}" is missing or malformed`, `su "${broken}" falta o está mal formado`);
  return json as unknown as Exported;
}
