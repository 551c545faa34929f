import { Flag, Nested, OneOf, Str } from '../../platform/http/fields.js';
import { PHASES, type Phase } from '../../rules/sixth-edition/game.js';
import type { Alliance } from '../../rules/three-way/alliances.js';
import type { Placement } from '../../rules/three-way/deployment.js';
import { SeatedDto, UnitAnswerDto } from '../dto/command.dto.js';
import { DeclarationDto, MOST_ENTRIES } from '../dto/declaration.dto.js';

export class ChoiceDto extends UnitAnswerDto {
  @Str("One of the prompt's choices.")
  choice!: string;
}

export class PlacementDto extends SeatedDto implements Placement {
  @Str('Any unit of the placement. The next in the list when left out.', { optional: true })
  unit?: string;

  @Flag("Place all that is left in list order: the seat's, or everyone's when the organiser names no seat.", {
    optional: true,
  })
  rest?: boolean;
}

export class DeclarationsDto extends SeatedDto {
  @Nested(DeclarationDto, 'Only the fields given change.', { list: { min: 1, max: MOST_ENTRIES } })
  units!: DeclarationDto[];
}

export class PhaseDto extends SeatedDto {
  @OneOf(PHASES, 'A later phase of this side turn.')
  phase!: Phase;
}

export class AllianceDto extends SeatedDto implements Alliance {
  @Str("The other side's id.")
  with!: string;

  @Flag('End the alliance.', { optional: true })
  ended?: boolean;
}
