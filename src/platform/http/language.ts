import Negotiator from 'negotiator';
import type { FastifyRequest } from 'fastify';
import { LANGUAGES, type Language } from '../../engine/text.js';

/** `?lang=`, else `Accept-Language`, else English. */
export function languageOf(request: FastifyRequest): Language {
  const asked =
    (request.query as { lang?: unknown } | null | undefined)?.lang ??
    (request.headers['accept-language'] && new Negotiator(request).language([...LANGUAGES]));
  return LANGUAGES.find((language) => language === asked) ?? 'en';
}
