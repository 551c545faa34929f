import { say } from '../../engine/text.js';
import { decode, utf16Of } from '../../platform/files/text.js';
import { unsupportedFormat } from '../refusals.js';

function encodingOf(bytes: Buffer): string {
  const declaration = bytes.toString('latin1', 0, 200);
  const isLatin = /^\s*<\?xml[^>]*encoding=["'](iso-8859-1|latin-?1|windows-1252|cp1252)["']/i.test(declaration);
  return utf16Of(bytes) ?? (isLatin ? 'windows-1252' : 'utf-8');
}

/** A file's text, without its byte order mark or the space around it. */
export function textOf(bytes: Buffer): string {
  try {
    return decode(bytes, encodingOf(bytes)).trim();
  } catch (error) {
    if (/^[\s\0\xef\xbb\xbf\xfe\xff]*[<{]/.test(bytes.toString('latin1', 0, 200))) throw error;
    throw unsupportedFormat(say('a file of another kind', 'un archivo de otro tipo'));
  }
}
