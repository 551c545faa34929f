import type { Language } from '../engine/text.js';
import type { ProblemDto } from '../platform/http/problem.dto.js';

export class RequestRefused extends Error {}

export class Client {
  constructor(
    private readonly url: string,
    private readonly language: Language,
  ) {}

  get<Answer>(token: string, path: string): Promise<Answer> {
    return this.send(token, path, { method: 'GET' });
  }

  post<Answer>(token: string, path: string, body: object): Promise<Answer> {
    return this.send(token, path, { method: 'POST', body: body instanceof Uint8Array ? body : JSON.stringify(body) });
  }

  private async send<Answer>(token: string, path: string, request: RequestInit): Promise<Answer> {
    const headers = { authorization: `Bearer ${token}`, 'accept-language': this.language };
    const response = await fetch(`${this.url}${path}`, { ...request, headers });
    const body: unknown = await response.json();
    if (!response.ok) throw new RequestRefused((body as ProblemDto).detail);
    return body as Answer;
  }
}
