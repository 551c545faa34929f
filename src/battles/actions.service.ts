import { Injectable } from '@nestjs/common';
import { oneOf, type Offer } from '../engine/forms.js';
import { isFor } from '../engine/holds.js';
import { offersIn } from '../engine/offers.js';
import { diceOffers } from '../engine/table-dice.js';
import type { Language, Text } from '../engine/text.js';
import type { Call } from '../platform/http/call.js';
import { AccessService, type OpenBattle } from './access.service.js';
import type { ActionDto, ActionsDto } from './dto/actions.dto.js';
import { PATHS, type Form } from './routes.js';
import { progressOf } from './views.js';

function translated(schema: object, language: Language): object {
  const translate = (key: string, value: unknown): unknown =>
    key === 'x-labels'
      ? (value as (string | Text)[]).map((label) => (typeof label === 'string' ? label : label[language]))
      : value;
  return JSON.parse(JSON.stringify(schema, translate)) as object;
}

function actionView({ head, battle, viewer }: OpenBattle, offer: Offer, language: Language): ActionDto {
  const { type, form = type, label, schema, body } = offer;
  const seats = battle.seats.filter((each) => isFor(each, offer)).map(({ id }) => id);
  const seat = seats.find((id) => id === viewer.seat) ?? seats[0] ?? null;
  const properties = { ...(seat && { seat: oneOf([seat]) }), ...(schema.properties as object) };
  return {
    type,
    label: label[language],
    seat,
    method: 'POST',
    href: `/v1/battles/${head.id}/${PATHS[form as Form]}`,
    schema: translated({ ...schema, properties }, language),
    body: { ...(seat && { seat }), ...body },
  };
}

@Injectable()
export class ActionsService {
  constructor(private readonly access: AccessService) {}

  async list(call: Call, id: string): Promise<ActionsDto> {
    const open = await this.access.open(call.caller, id);
    const { rules, battle, viewer } = open;
    const seat = battle.seats.find((each) => each.id === viewer.seat);
    const own = (offers: Offer[]): ActionDto[] =>
      offers
        .filter((offer) => viewer.organiser || (seat && isFor(seat, offer)))
        .map((offer) => actionView(open, offer, call.language));
    const offers = offersIn(rules, battle);
    const [moves, anytime] = [own(offers.moves), own([...offers.anytime, ...diceOffers(battle)])];
    // With no move to make, the rest is set apart: the first entry of `actions` must always be safe to send.
    const lists =
      moves.length > 0 ? { actions: [...moves, ...anytime], meanwhile: [] } : { actions: [], meanwhile: anytime };
    return { ...progressOf(open, open.head.clocks, call.language), ...lists };
  }
}
