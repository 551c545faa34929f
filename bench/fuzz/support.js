// The drills use the tests' own players and checks, but not Jest, whose sandbox makes the rules several times slower.
import { register } from 'node:module';
import { expect } from 'expect';

export function support(name) {
  if (!globalThis.expect) register('./typescript-hooks.js', import.meta.url);
  globalThis.expect = expect;
  return import(`../../test/support/${name}.js`);
}
