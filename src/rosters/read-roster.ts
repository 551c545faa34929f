import { say } from '../engine/text.js';
import { parseJsonBody } from '../platform/http/json-body.js';
import { LIMITS } from '../platform/limits.js';
import { textOf } from './files/text.js';
import { isZip, listInZip } from './files/zip.js';
import { readBattleScribe } from './formats/battlescribe.js';
import { refuseOtherBuilders } from './formats/other-json.js';
import { readTercioJson } from './formats/tercio-json.js';
import { readKowJson, readKowList } from './kings-of-war/read.js';
import type { KowRoster } from './kings-of-war/roster.js';
import { muster } from './muster.js';
import { brokenFile, emptyFile, pastLimit, tidy, unsupportedFormat } from './refusals.js';
import type { Roster } from './roster.js';
import { isKingsOfWar } from './selections/data-sets.js';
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

function readJson(text: string): Roster | KowRoster {
  refuseOtherBuilders(parseJson(text));
  const bytes = Buffer.from(text);
  if (bytes.length > LIMITS.jsonBytes) throw pastLimit(LIMITS.jsonBytes, say('bytes of JSON', 'bytes de JSON'), 413);
  const json = parseJsonBody(bytes);
  return 'game' in json ? readKowJson(json) : muster(readTercioJson(json));
}

function readXml(text: string): Roster | KowRoster {
  const tree = readBattleScribe(text);
  return isKingsOfWar(tree.gameSystem) ? readKowList(tree) : muster(readList(tree));
}

function readText(text: string): Roster | KowRoster {
  if (!text) throw emptyFile();
  if (text.startsWith('<')) return readXml(text);
  if (/^[{[]/.test(text)) return readJson(text);
  throw unsupportedFormat(say('plain text', 'texto sin formato'));
}

/** Reads a list by its content, whatever it is called. Throws a `Problem` that says why it cannot. */
export function readRoster(file: Uint8Array): Roster | KowRoster {
  const bytes = Buffer.from(file.buffer, file.byteOffset, file.byteLength);
  return readText(textOf(isZip(bytes) ? listInZip(bytes) : bytes));
}
