import { LIMITS } from '../limits.js';
import { Str, Whole } from './fields.js';

export class PageQuery {
  @Str('The `nextCursor` of the page before.', { optional: true, pattern: /^\d{1,18}$/ })
  cursor?: string;

  @Whole('Items on a page.', { optional: true, min: 1, max: LIMITS.pageSize, default: 50, inQuery: true })
  limit?: number;
}

export class PageDto {
  @Str('Send it as `cursor` for the next page; null on the last.', { nullable: true, example: '41' })
  nextCursor!: string | null;
}
