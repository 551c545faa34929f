import { say } from '../../engine/text.js';
import { brokenFile, unsupportedFormat } from '../refusals.js';

function encodingOf(bytes: Buffer): string {
  const [first, second] = bytes;
  // A list starts with an ASCII character, so a zero beside it shows UTF-16 that has lost its mark.
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be';
  const declaration = bytes.toString('latin1', 0, 200);
  return /^\s*<\?xml[^>]*encoding=["'](iso-8859-1|latin-?1|windows-1252|cp1252)["']/i.test(declaration)
    ? 'windows-1252'
    : 'utf-8';
}

/** A file's text, without its byte order mark or the space around it. */
export function textOf(bytes: Buffer): string {
  const encoding = encodingOf(bytes);
  let text: string;
  try {
    text = new TextDecoder(encoding, { fatal: true }).decode(bytes).trim();
  } catch {
    if (!/^[\s\0\xef\xbb\xbf\xfe\xff]*[<{]/.test(bytes.toString('latin1', 0, 200)))
      throw unsupportedFormat(say('a file of another kind', 'un archivo de otro tipo'));
    const name = encoding.toUpperCase();
    throw brokenFile(
      say(`it is not valid ${name} text; save it as UTF-8`, `no es texto ${name} válido; guárdalo como UTF-8`),
    );
  }
  if (text.includes('\0')) throw brokenFile(say('it holds a NUL character', 'contiene un carácter NUL'));
  return text;
}
