import { say } from '../engine/text.js';
import { parseJsonBody } from '../platform/http/json-body.js';
import { LIMITS } from '../platform/limits.js';
import { textOf } from './files/text.js';
import { isZip, listInZip } from './files/zip.js';
import { readBattleScribe } from './formats/battlescribe.js';
import { refuseOtherBuilders } from './formats/other-json.js';
import { readTercioJson } from './formats/tercio-json.js';
import { muster } from './muster.js';
import { brokenFile, emptyFile, pastLimit, tidy, unsupportedFormat } from './refusals.js';
import type { Draft, Roster } from './roster.js';
import { readList } from './selections/list.js';

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const why = tidy((error as Error).message);
    throw brokenFile(
      say(`its JSON is malformed or cut short (${why})`, `su JSON está mal formado o incompleto (${why})`),
    );
  }
}

function readJson(text: string): Draft {
  refuseOtherBuilders(parseJson(text));
  const bytes = Buffer.from(text);
  if (bytes.length > LIMITS.jsonBytes) throw pastLimit(LIMITS.jsonBytes, say('bytes of JSON', 'bytes de JSON'), 413);
  return readTercioJson(parseJsonBody(bytes));
}

function readText(text: string): Draft {
  if (!text) throw emptyFile();
  if (text.startsWith('<')) return readList(readBattleScribe(text));
  if (/^[{[]/.test(text)) return readJson(text);
  throw unsupportedFormat(say('plain text', 'texto sin formato'));
}

/** Reads a list by its content, whatever it is called. Throws a `Problem` that says why it cannot. */
export function readRoster(file: Uint8Array): Roster {
  const bytes = Buffer.from(file.buffer, file.byteOffset, file.byteLength);
  return muster(readText(textOf(isZip(bytes) ? listInZip(bytes) : bytes)));
}
