import { applyDecorators, type Type } from '@nestjs/common';
import { ApiBody, ApiExtraModels, ApiResponse, getSchemaPath } from '@nestjs/swagger';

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
