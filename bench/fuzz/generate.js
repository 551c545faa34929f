// Draws requests from the spec, on things that exist, and spoils half of them.
import { Buffer } from 'node:buffer';
import { jsonOf, placesIn, spoilerOf } from './spoil.js';
import { resolved, valuesOf } from './values.js';
import { FILES } from './world.js';

const UNDER_BATTLE = /^(\/v1)?\/battles\/\{id\}/;
/** Drawn one time in so many: the first are dear, and the rest end a battle. */
const RARITY = [
  [/odds\/rounds/, 8],
  [/\/(finish|abandon|concessions)$/, 8],
];
const BOUNDARY = 'tercio-fuzz';
const DAY_SECONDS = 86_400;

export function operationsOf(spec) {
  return Object.entries(spec.paths).flatMap(([template, methods]) =>
    Object.entries(methods).map(([method, { operationId, parameters = [], requestBody }]) => ({
      id: operationId,
      method: method.toUpperCase(),
      template,
      parameters: parameters.map((each) => resolved(spec, each)),
      content: resolved(spec, requestBody)?.content,
      rarity: RARITY.find(([pattern]) => pattern.test(template))?.[1] ?? 1,
      /** The rule sets that have said it is none of theirs. */
      foreign: new Set(),
      successes: 0,
    })),
  );
}

export function generatorOf({ spec, operations, world, receiver, adminKey, chance }) {
  const { below, oneIn, any } = chance;
  const [valueOf, spoil] = [valuesOf(spec, chance), spoilerOf(chance)];
  const copy = (value) => JSON.parse(JSON.stringify(value));
  const byRoute = new Map(operations.map((each) => [`${each.method} ${each.template}`, each]));
  const offering = (operation, battle) => (offer) =>
    offer.method === operation.method && offer.href === operation.template.replace('{id}', battle.id);

  /** One request in four is something on offer, which is what moves the battles on. */
  async function subject() {
    if (oneIn(4)) {
      const battle = await world.renew(any(world.battles));
      const offers = await world.offersIn(battle);
      // Or those that are always on offer would crowd out the rest.
      const [offer, operation] =
        (oneIn(3) ? offers.slice(0, 1) : [any(offers), any(offers), any(offers)].filter(Boolean))
          .map((each) => [each, byRoute.get(`${each.method} ${each.href.replace(battle.id, '{id}')}`)])
          .sort(([, one], [, other]) => one.successes * one.rarity - other.successes * other.rarity)[0] ?? [];
      if (offer && (offer === offers[0] || oneIn(operation.rarity))) return { operation, battle, offer };
    }
    const over = world.battles.find(({ status }) => status !== 'active');
    if (over && oneIn(20)) return { operation: byRoute.get('POST /v1/battles/{id}/reopen'), battle: over };
    const operation = any(operations);
    if (!oneIn(operation.rarity)) return subject();
    if (!UNDER_BATTLE.test(operation.template)) return { operation };
    const offered = world.battles.filter((each) => each.offers?.all.some(offering(operation, each)));
    const own = world.battles.filter(({ ruleset }) => !operation.foreign.has(ruleset));
    const battle = await world.renew(
      any(any([offered, offered, own, own, own, own, world.battles])) ?? any(own) ?? any(world.battles),
    );
    const offer = oneIn(2) ? any(battle.offers?.all.filter(offering(operation, battle)) ?? []) : undefined;
    return { operation, battle, offer };
  }

  /** A body that is known to be good, with a few fields from a random one, so that it gets further than that would. */
  function blend(good, random) {
    if (Array.isArray(good) && Array.isArray(random) && random.length > 0)
      return good.map((item) => blend(item, any(random)));
    if (good?.constructor !== Object || random?.constructor !== Object) return oneIn(6) ? random : good;
    const taken = Object.entries(random).filter(([key]) => key !== 'ruleset' && (key in good || oneIn(2)));
    return {
      ...good,
      ...Object.fromEntries(taken.map(([key, value]) => [key, key in good ? blend(good[key], value) : value])),
    };
  }

  function bodyOf({ operation: { content, template }, battle, offer }, wordFor) {
    const type = oneIn(3) ? any(Object.keys(content)) : Object.keys(content)[0];
    const { schema, examples = {}, example } = content[type];
    const given = [example, ...Object.values(examples).map((each) => resolved(spec, each).value)].filter(Boolean);
    if (template.endsWith('/battles/import') && world.exports.length > 0)
      return { type, json: copy(any(world.exports)) };
    if (type === 'multipart/form-data') {
      const head = `--${BOUNDARY}\r\ncontent-disposition: form-data; name="file"; filename="list"\r\n\r\n`;
      const file = Object.values(content).find((media) => typeof media.example === 'string')?.example ?? any(FILES);
      const bytes = Buffer.concat([head, file, `\r\n--${BOUNDARY}--\r\n`].map((part) => Buffer.from(part)));
      return { type: `${type}; boundary=${BOUNDARY}`, bytes };
    }
    if (type !== 'application/json') return { type, bytes: Buffer.from(any(given) ?? any(FILES)) };

    if (offer && !oneIn(3))
      return { type, json: oneIn(3) ? { ...offer.body, ...valueOf(offer.schema, wordFor) } : copy(offer.body) };
    const good = offer?.body ?? (battle ? undefined : any(given));
    const variant = schema.discriminator?.mapping[good?.[schema.discriminator.propertyName]];
    const random = valueOf(variant ? { $ref: variant } : schema, wordFor);
    return { type, json: good && !oneIn(4) ? blend(copy(good), random) : random };
  }

  function tokenFor({ battle, offer }) {
    if (oneIn(12)) return any([undefined, any(world.tokens), any(any(world.battles).seats).token]);
    if (!battle) return adminKey;
    const seat = battle.seats.find(({ id }) => id === offer?.seat) ?? any(battle.seats);
    return any([adminKey, battle.organiserToken, battle.organiserToken, seat.token]);
  }

  function valid(chosen, number) {
    const { operation, battle } = chosen;
    const wordFor = (name, schema) => world.wordFor(battle, name, schema);
    const token = tokenFor(chosen);
    const request = { params: {}, query: [], headers: token ? { authorization: `Bearer ${token}` } : {} };
    for (const { name, in: where, required, schema } of operation.parameters) {
      const value = () => encodeURIComponent(valueOf(schema, wordFor, name));
      if (where === 'query' && (required || oneIn(name === 'cursor' ? 8 : 3))) request.query.push([name, value()]);
      if (name === 'Idempotency-Key' && oneIn(4))
        request.headers['idempotency-key'] = `key ${number - (oneIn(10) ? below(20) : 0)}`;
      if (name === 'If-Match' && oneIn(15)) request.headers['if-match'] = `"${battle?.version ?? 1 + below(2)}"`;
    }
    for (const { 1: name, index } of operation.template.matchAll(/\{(\w+)\}/g)) {
      const known =
        name === 'id' && battle
          ? battle.id
          : world.idAfter(pathOf(operation.template.slice(0, index - 1), request), name);
      const { schema } = operation.parameters.find((each) => each.name === name);
      request.params[name] = encodeURIComponent(known ?? valueOf(schema, wordFor, name));
    }
    if (!operation.content) return request;
    const { type, ...body } = bodyOf(chosen, wordFor);
    return { ...request, ...body, headers: { ...request.headers, 'content-type': type } };
  }

  function pathOf(template, { params }) {
    return template.replace(/\{(\w+)\}/g, (_, name) => params[name]);
  }

  return async function next(number) {
    const chosen = await subject();
    const { operation, battle } = chosen;
    const request = valid(chosen, number);
    // A deadline that passed would change a battle behind the requests' back, and only the clock says when.
    const delay = () => {
      for (const [holder, key] of placesIn(request.json))
        if (key === 'deadlineSeconds' && holder[key] >= 1 && holder[key] < DAY_SECONDS) holder[key] += DAY_SECONDS;
    };
    delay();
    const queryNames = operation.parameters.filter((each) => each.in === 'query').map(({ name }) => name);
    const keepsShape = /webhook/.test(operation.template) || placesIn(request.json).some(([, key]) => /url/i.test(key));
    const spoilt = oneIn(2) ? spoil(request, { queryNames: [...queryNames, 'lang'], keepsShape }) : undefined;
    delay();
    receiver.confine(request.json);

    const { json, headers, oversize } = request;
    const query = request.query.map((pair) => pair.join('=')).join('&');
    const path = `${pathOf(operation.template, request)}${query && `?${query}`}`;
    const bytes = request.bytes ?? (json === undefined ? undefined : Buffer.from(jsonOf(json)));
    return { operation, battle, spoilt, method: operation.method, path, headers, json, bytes, oversize };
  };
}
