// Module hooks that load the tests' helpers from their TypeScript, and what those import of src/ from the build.
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';

const ts = createRequire(import.meta.url)('typescript');
const [TEST, SOURCE, BUILD] = ['test', 'src', 'dist'].map((name) => new URL(`../../${name}/`, import.meta.url).href);

export function resolve(specifier, context, next) {
  const url = specifier.startsWith('.') ? new URL(specifier, context.parentURL).href : specifier;
  if (url.startsWith(TEST)) return next(url.replace(/\.js$/, '.ts'), context);
  return next(url.startsWith(SOURCE) ? url.replace(SOURCE, BUILD) : specifier, context);
}

export async function load(url, context, next) {
  if (!url.startsWith(TEST)) return next(url, context);
  const compilerOptions = { target: 'es2023', module: 'esnext', useDefineForClassFields: false };
  const { outputText } = ts.transpileModule(await readFile(new URL(url), 'utf8'), { compilerOptions });
  return { format: 'module', source: outputText, shortCircuit: true };
}
