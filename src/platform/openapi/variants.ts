import { applyDecorators, type Type } from '@nestjs/common';
import { ApiBody, ApiExtraModels, ApiResponse, getSchemaPath, type OpenAPIObject } from '@nestjs/swagger';

/** The classes that a body can be, by the value of one of its fields. */
function schemaOf(field: string, variants: Record<string, Type>): object {
  const paths = Object.entries(variants).map(([value, type]): [string, string] => [value, getSchemaPath(type)]);
  return {
    anyOf: paths.map(([, $ref]) => ({ $ref })),
    discriminator: { propertyName: field, mapping: Object.fromEntries(paths) },
  };
}

export function TakesOneOf(
  field: string,
  variants: Record<string, Type>,
  examples: Record<string, object>,
): MethodDecorator {
  const values = Object.entries(examples).map(([name, value]) => [name, { value }] as const);
  return applyDecorators(
    ApiExtraModels(...Object.values(variants)),
    ApiBody({ schema: schemaOf(field, variants), examples: Object.fromEntries(values) }),
  );
}

export function ReturnsOneOf(field: string, variants: Record<string, Type>, status = 200): MethodDecorator {
  return applyDecorators(
    ApiExtraModels(...Object.values(variants)),
    ApiResponse({ status, description: status === 201 ? 'Created.' : 'Done.', schema: schemaOf(field, variants) }),
  );
}

/** Gives each variant only its own values of the field, so that generated types can be told apart by it. */
export function narrowVariants({ paths, components }: OpenAPIObject): void {
  const visit = (node: unknown): void => {
    if (typeof node !== 'object' || node === null) return;
    const { discriminator } = node as { discriminator?: { propertyName: string; mapping: Record<string, string> } };
    if (!discriminator) {
      Object.values(node).forEach(visit);
      return;
    }
    const { propertyName, mapping } = discriminator;
    for (const $ref of Object.values(mapping)) {
      const { properties } = components?.schemas?.[$ref.replace(/.*\//, '')] as { properties: Record<string, object> };
      const values = Object.keys(mapping).filter((value) => mapping[value] === $ref);
      properties[propertyName] = { ...properties[propertyName], enum: values, example: values[0] };
    }
  };
  visit(paths);
}
