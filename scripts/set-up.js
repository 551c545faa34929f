// Installs and builds whatever is missing or stale, so that `npm start` and `npm test` work on a fresh clone.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

const changedAt = (path) => (existsSync(path) ? statSync(path).mtimeMs : 0);

function npm(...args) {
  // npm names its own entry point for scripts, which spares us a shell on Windows.
  const { status } = spawnSync(process.execPath, [process.env.npm_execpath, ...args], { stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}

// npm writes this file last, so an interrupted install counts as none.
if (
  changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json') - 5000 ||
  !existsSync('node_modules/typescript')
) {
  console.log('Installing dependencies...');
  npm('ci', '--include=dev', '--no-audit');
}

const sources = readdirSync('src', { recursive: true }).map((file) => join('src', file));
const inputs = [...sources, 'tsconfig.json', 'tsconfig.build.json', 'package-lock.json', 'openapi/openapi.json'];
if (changedAt('dist/main.js') < Math.max(...inputs.map(changedAt))) {
  console.log('Building...');
  npm('run', '--silent', 'build');
}
