import { Markup, sourceOf, type Content } from '../pictures/svg.js';

export { Markup, type Content };

/** What is put in stays text, between tags or in a quoted attribute, unless it is itself `Markup`. */
export function html(parts: TemplateStringsArray, ...values: Content[]): Markup {
  // The template's own indentation is most of a long page's weight.
  return new Markup(parts.map((part, at) => part.replace(/\n\s*/g, '\n') + sourceOf(values[at])).join(''));
}
