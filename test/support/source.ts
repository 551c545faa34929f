// The project's own source, for tests that hold something complete against it.
import { readdirSync, readFileSync } from 'node:fs';
import ts from 'typescript';

const SOURCE = new URL('../../src/', import.meta.url);

export interface Found {
  node: ts.CallExpression | ts.NewExpression;
  /** The file and line. */
  where: string;
}

/** Every call and `new` in the files that contain `text`. */
export function callsIn(text: string | RegExp): Found[] {
  const found: Found[] = [];
  for (const name of readdirSync(SOURCE, { recursive: true, encoding: 'utf8' })) {
    if (!name.endsWith('.ts') || name.endsWith('schema.ts')) continue;
    const code = readFileSync(new URL(name, SOURCE), 'utf8');
    if (typeof text === 'string' ? !code.includes(text) : !text.test(code)) continue;
    const file = ts.createSourceFile(name, code, ts.ScriptTarget.Latest, true);
    const visit = (node: ts.Node) => {
      if (ts.isCallOrNewExpression(node))
        found.push({ node, where: `${name}:${file.getLineAndCharacterOfPosition(node.getStart()).line + 1}` });
      ts.forEachChild(node, visit);
    };
    visit(file);
  }
  return found;
}
