import { fileURLToPath } from 'node:url';
import ts from 'typescript';

test("the client's types take what is right and refuse what is wrong", () => {
  const program = ts.createProgram([fileURLToPath(new URL('usage.ts', import.meta.url))], {
    module: ts.ModuleKind.NodeNext,
    strict: true,
    skipLibCheck: true,
    // As in a browser: the client needs nothing of Node.
    types: [],
  });
  const faults = ts.getPreEmitDiagnostics(program);
  expect(faults.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, ' '))).toEqual([]);
});
