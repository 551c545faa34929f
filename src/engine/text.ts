export const LANGUAGES = ['en', 'es'] as const;
export type Language = (typeof LANGUAGES)[number];

/** Anything that a player reads. The type makes a missing translation a compile error. */
export type Text = Record<Language, string>;

export function say(en: string, es: string): Text {
  return { en, es };
}
