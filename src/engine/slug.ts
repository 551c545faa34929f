/** A readable id for a name: "Orc Big 'uns" gives `orc-big-uns`. Numbered when it is already taken. */
export function slugOf(name: string, fallback: string, taken: readonly string[] = []): string {
  const words = name
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z0-9]+/g);
  const base = words?.join('-').slice(0, 48).replace(/-$/, '') ?? fallback;
  let slug = base;
  for (let copy = 2; taken.includes(slug); copy++) slug = `${base}-${copy}`;
  return slug;
}
