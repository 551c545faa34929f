import { startService, type Service } from '../support/service.js';

let service: Service;
beforeAll(async () => {
  service = await startService();
});
afterAll(() => service.stop());

test('health needs no token', async () => {
  const response = await service.get('/health', { token: null });
  expect(response.body.status).toBe('ok');
});
