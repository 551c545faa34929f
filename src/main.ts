#!/usr/bin/env node
import { run } from './cli/run.js';

const args = process.argv.slice(2);
if (args.length === 0) {
  // Loaded only here, so that the other commands need neither Nest nor a database.
  const { serve } = await import('./cli/serve.js');
  await serve();
} else {
  const { code, output } = run(args);
  (code === 0 ? console.log : console.error)(output);
  process.exitCode = code;
}
