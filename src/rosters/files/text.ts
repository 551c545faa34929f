import { say } from '../../engine/text.js';
import { decode, guessEncoding, utf16Of } from '../../platform/files/text.js';
import { unsupportedFormat } from '../refusals.js';

/** XML and JSON are UTF-8 unless they say otherwise. Anything else is as some program saved it. */
function encodingOf(bytes: Buffer, isMarkup: boolean): string {
  if (!isMarkup) return guessEncoding(bytes);
  const declaration = bytes.toString('latin1', 0, 200);
  const isLatin = /^\s*<\?xml[^>]*encoding=["'](iso-8859-1|latin-?1|windows-1252|cp1252)["']/i.test(declaration);
  return utf16Of(bytes) ?? (isLatin ? 'windows-1252' : 'utf-8');
}

/** A file's text, without its byte order mark or the space around it. */
export function textOf(bytes: Buffer): string {
  const start = bytes.toString('latin1', 0, 200);
  // eslint-disable-next-line no-control-regex
  if (
    /^(%PDF|\x89PNG|GIF8|\xff\xd8\xff|\x1f\x8b|\{\\rtf)/.test(start) ||
    (!utf16Of(bytes) && /[\x01-\x08]/.test(start) && !/^\s*[<{]/.test(start))
  )
    throw unsupportedFormat(say('a file of another kind', 'un archivo de otro tipo'));
  return decode(bytes, encodingOf(bytes, /^[\s\0\xef\xbb\xbf\xfe\xff]*[<{]/.test(start))).trim();
}
