// Several names in one cell, as "Ana + Bea". A backslash before a sign keeps it in the name.

/** How people write that there is nothing. */
export const NONE = /^([-–—]+|n\/a)$/i;

const BETWEEN_NAMES = /\s[+&/]\s/;
/** Where there are only names, the spaces may be left out. "=1+1" is one name. */
const ONLY_NAMES = /^[\p{L}\p{M}.'’ -]+([+&/][\p{L}\p{M}.'’ -]+)+$/u;
const BETWEEN_ARMIES = /\s\+\s/;

const unescaped = (part: string): string => part.trim().replace(/\\([\\+&/\-–—])/g, '$1');
const escaped = (name: string): string => name.replace(/\s+/g, ' ').replace(/[\\+&/]|^[-–—]/g, '\\$&');

export function playersIn(cell: string): string[] {
  return cell
    .split(ONLY_NAMES.test(cell) ? /[+&/]/ : BETWEEN_NAMES)
    .map(unescaped)
    .filter(Boolean);
}

/** Only a plus parts them, for the sake of "Orcs & Goblins". A dash is none. */
export function armiesIn(cell: string): (string | undefined)[] {
  return cell.split(BETWEEN_ARMIES).map((part) => (part.trim() === '-' ? undefined : unescaped(part) || undefined));
}

/** Left as it is where that would be read back the same. */
export function cellOf(names: (string | undefined)[], read: (cell: string) => (string | undefined)[]): string {
  const plain = names.map((name) => name ?? '-').join(' + ');
  const same = JSON.stringify(read(plain)) === JSON.stringify(names) && !names.some((name) => NONE.test(name ?? ''));
  return same ? plain : names.map((name) => (name === undefined ? '-' : escaped(name))).join(' + ');
}
