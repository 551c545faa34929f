import { ApiPropertyOptional } from '@nestjs/swagger';
import { Nested, Str, Whole } from './fields.js';

export class FieldErrorDto {
  @Str('Its path in the request.', { max: null, example: 'charges.0.target' })
  field!: string;

  @Str('What is wrong with it.', { max: null })
  message!: string;
}

export class ProblemDto {
  @Str('A URI for the kind of problem.', { example: 'urn:tercio:problem:wrong-seat' })
  type!: string;

  @Str('The HTTP status, in words.', { example: 'Forbidden' })
  title!: string;

  @Whole('The HTTP status.', { example: 403 })
  status!: number;

  @Str('Stable, for programs.', { example: 'wrong-seat' })
  code!: string;

  @Str('Why, for people.', { max: null, example: 'That is for Skaven to do.' })
  detail!: string;

  @Str('The id of the rule broken.', { optional: true, example: 'three-way.turn-order' })
  rule?: string;

  @Nested(FieldErrorDto, 'The fields at fault.', { optional: true, list: {} })
  errors?: FieldErrorDto[];

  @ApiPropertyOptional({
    description: 'What would be legal: the allowed values, or bounds such as `{"min": 1, "max": 3}`.',
    oneOf: [
      { type: 'array', items: {} },
      { type: 'object', additionalProperties: true },
    ],
  })
  legal?: unknown;
}
