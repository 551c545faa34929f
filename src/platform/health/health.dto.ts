import { OneOf } from '../http/fields.js';

export class HealthDto {
  @OneOf(['ok'], 'Anything else is a 503 problem.')
  status!: 'ok';

  @OneOf(['postgresql', 'embedded'], 'Where state is kept.')
  database!: 'postgresql' | 'embedded';
}
