import { Ajv2020 } from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';

export function newAjv() {
  const ajv = new Ajv2020({ strict: false, allErrors: true });
  (addFormats as any)(ajv);
  return ajv;
}

/** Closes every object schema, so that a field missing from the spec fails too. */
function closed(node: any): any {
  if (Array.isArray(node)) return node.map(closed);
  if (typeof node !== 'object' || node === null) return node;
  const copy = Object.fromEntries(Object.entries(node).map(([key, value]) => [key, closed(value)]));
  return copy.type === 'object' && copy.properties ? { additionalProperties: false, ...copy } : copy;
}

/** Gives a check that throws unless a response is one that the spec describes. */
export function contractOf(spec: any) {
  const ajv = newAjv().addSchema({ $id: 'spec', components: { schemas: closed(spec.components.schemas) } });
  const routes = Object.entries<any>(spec.paths).map(([path, methods]) => ({
    pattern: new RegExp(`^${path.replace(/\{\w+\}/g, '[^/]+')}$`),
    methods,
  }));

  return (method: string, url: string, response: { status: number; type: string; body: unknown }) => {
    const path = url.replace(/\?.*/, '');
    const operation = routes.find((route) => route.pattern.test(path) && route.methods[method])?.methods[method];
    if (!operation && response.status === 404) return;
    const where = `${method.toUpperCase()} ${path} answered ${response.status} ${JSON.stringify(response.body).slice(0, 600)}`;
    let described = operation?.responses[response.status];
    if (!described) throw new Error(`${where}, which the spec does not describe`);
    if (described.$ref) described = spec.components.responses[described.$ref.split('/').pop()];
    const media = described.content?.[response.type];
    if (!media) throw new Error(`${where} as ${response.type}, which the spec does not describe`);
    if (media.schema.type === 'string') return;
    const { $ref, discriminator } = media.schema;
    const validate = ajv.getSchema(
      `spec${$ref ?? discriminator.mapping[(response.body as any)[discriminator.propertyName]]}`,
    )!;
    if (!validate(response.body)) throw new Error(`${where}: ${JSON.stringify(validate.errors!.slice(0, 3))}`);
  };
}
