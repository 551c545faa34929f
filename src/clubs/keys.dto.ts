import { Flag, Nested, Str, Whole } from '../platform/http/fields.js';
import { PageDto } from '../platform/http/page.dto.js';
import { LIMITS } from '../platform/limits.js';
import { NameDto, NamedDto } from './clubs.dto.js';

export class KeyRequestDto extends NameDto {
  @Flag('It changes nothing, and sees battles as a spectator does. For a website.', { optional: true, default: false })
  readOnly?: boolean;
}

export class RotationDto {
  @Whole('How long the old one goes on working.', { optional: true, min: 0, max: LIMITS.overlapSeconds, default: 0 })
  overlapSeconds?: number;
}

export class KeyDto extends NamedDto {
  @Flag('It changes nothing, and sees battles as a spectator does.', { example: false })
  readOnly!: boolean;

  @Flag('It no longer works.', { example: false })
  revoked!: boolean;

  @Str('The end of its overlap, if it was rotated with one.', { format: 'date-time', nullable: true })
  expiresAt!: string | null;
}

export class KeyPageDto extends PageDto {
  @Nested(KeyDto, 'Newest first.', { list: {} })
  items!: KeyDto[];
}
