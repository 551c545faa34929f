// The drills use the tests' own players and checks, but not Jest, whose sandbox makes the rules several times slower.
import { register } from 'node:module';
import { expect } from 'expect';

register('./typescript-hooks.js', import.meta.url);
globalThis.expect = expect;

export const support = (name) => import(`../../test/support/${name}.js`);
