import { VISIBILITIES, type Visibility } from '../../battles/battle.entity.js';
import { OneOf } from '../../platform/http/fields.js';

export class ImportQuery {
  @OneOf(VISIBILITIES, 'A public battle can be read without a token.', { optional: true, default: 'private' })
  visibility?: Visibility;
}
