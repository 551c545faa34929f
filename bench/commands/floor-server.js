// The least that a service could do to commit a request: node:http and one INSERT.
import { Buffer } from 'node:buffer';
import { createServer } from 'node:http';
import pg from 'pg';

const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL, max: 10 });
await pool.query('CREATE TABLE moves (id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY, body json NOT NULL)');

const server = createServer((request, response) => {
  const chunks = [];
  request.on('data', (chunk) => chunks.push(chunk));
  request.on('end', async () => {
    const body = Buffer.concat(chunks).toString();
    const { rows } = await pool.query('INSERT INTO moves (body) VALUES ($1) RETURNING id', [body]);
    response.end(JSON.stringify(rows[0]));
  });
}).listen(0, '127.0.0.1', () => process.send(server.address().port));
