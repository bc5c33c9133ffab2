import type { DayEventId } from '../../../shared/cafe/content/day-events';
import type { TwistId } from '../../../shared/cafe/content/twists';
import { drawing } from '../drawing';
import { shrunk } from '../forms';
import { box, disc, FLAT, path, repeat } from '../shapes';
import { CROWD_TWISTS } from './cards/crowd-twists';
import { EVENT_ART } from './cards/events';
import { FOOD_TWISTS } from './cards/food-twists';
import { KIT_TWISTS } from './cards/kit-twists';
import type { CardArt } from './cards/props';

export type CardId = TwistId | DayEventId;

const CARD_ART: Record<CardId, CardArt> = { ...KIT_TWISTS, ...FOOD_TWISTS, ...CROWD_TWISTS, ...EVENT_ART };
const SUNBEAMS = 12;

/** The top of a card. It is far wider than its subject, so that a card of any shape can crop it. */
export function drawCardFace(id: CardId): string {
  const { ground, shapes } = CARD_ART[id];
  const beam = path('M0 0l-34-260h68z', ground[1], `${FLAT} opacity=".5"`);
  const beams = repeat(SUNBEAMS, (index) => shrunk(beam, 0, 0, 1, (index * 360) / SUNBEAMS));
  return drawing(480, 116, box(0, 0, 480, 116, 0, ground[0], FLAT), shrunk(beams + shapes, 240, 58));
}

/** The same subject on a round token, for lists. */
export function drawCardToken(id: CardId): string {
  const { ground, shapes } = CARD_ART[id];
  return drawing(
    120,
    120,
    shrunk(disc(0, 0, 57, ground[0], 'stroke-width="4"') + shrunk(shapes, 0, 0, 0.86), 60, 60),
  );
}

/** The subject alone, about the origin. */
export function cardSubject(id: CardId): string {
  return CARD_ART[id].shapes;
}
