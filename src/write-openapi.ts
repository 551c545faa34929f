import { writeFile } from 'node:fs/promises';
import { createApp } from './app.js';
import { buildDocument } from './platform/openapi/document.js';
import { Settings } from './platform/settings.js';

const [file = 'openapi.json'] = process.argv.slice(2);
const app = await createApp(new Settings({ TERCIO_DATA_DIR: ':memory:', TERCIO_LOG_LEVEL: 'error' }));
await writeFile(file, `${JSON.stringify(buildDocument(app), null, 2)}\n`);
await app.close();
