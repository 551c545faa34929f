/** How many letters must be added, dropped or changed to make one text into the other. */
function distance(one: string, other: string): number {
  let row = Array.from({ length: other.length + 1 }, (_, index) => index);
  for (let at = 0; at < one.length; at++) {
    const next = [at + 1];
    for (let to = 0; to < other.length; to++) {
      const [changed = 0, dropped = 0, added = 0] = [row[to], row[to + 1], next[to]];
      next.push(Math.min(changed + Number(one[at] !== other[to]), dropped + 1, added + 1));
    }
    row = next;
  }
  return row[other.length] ?? 0;
}

/** The setting that a variable was surely meant to be: one with a slip in it, a longer ending or a needless prefix. */
export function settingMeantBy(variable: string, settings: string[]): string | undefined {
  const name = variable.toUpperCase();
  return settings.find(
    (setting) =>
      name === `TERCIO_${setting}` ||
      (setting.startsWith('TERCIO_') && (distance(name, setting) <= 2 || name.startsWith(setting))),
  );
}
