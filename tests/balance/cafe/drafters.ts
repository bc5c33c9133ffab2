import { bestOf } from '../../../shared/basics/lists';
import { newRandom, randomChoice } from '../../../shared/basics/random';
import { FLOOR_PLAN_IDS } from '../../../shared/cafe/content/floor-plans';
import type { TwistId } from '../../../shared/cafe/content/twists';
import { outlookOf, type Worker } from '../../../shared/cafe/outlook';
import type { Terms } from '../../../shared/cafe/terms';
import { HAND } from '../../../shared/weeks/content/tuning';
import { dealWeek } from '../../../shared/weeks/deal';

/** `terms` hold the twists taken so far. */
export interface Offer {
  cards: TwistId[];
  terms: Terms;
}

export type Drafter = (offer: Offer, worker: Worker) => TwistId;

export const withTwist = (terms: Terms, twist: TwistId): Terms => ({
  ...terms,
  twists: [...terms.twists, twist],
});

export const DRAFTERS = {
  // The deck is shuffled, so the first card is as good as a lot.
  random: ({ cards }) => cards[0]!,
  /** Takes the card that would do most by itself, whatever it holds. */
  strongest: ({ cards, terms }, worker) =>
    bestOf(cards, (card) => outlookOf({ ...terms, twists: [card] }, worker))!,
  combining: ({ cards, terms }, worker) =>
    bestOf(cards, (card) => outlookOf(withTwist(terms, card), worker))!,
} satisfies Record<string, Drafter>;

/** The five days of a week, dealt as the game deals them. Every drafter meets the same cards for the same seed. */
export function draftWeek(tier: number, worker: Worker, drafter: Drafter, seed: number) {
  const random = newRandom(seed);
  const { hands, events } = dealWeek(random);
  const floorPlan = randomChoice(random, FLOOR_PLAN_IDS);
  const twists: TwistId[] = [];
  return hands.map((hand, weekday): Offer & { taken: TwistId } => {
    const terms = { floorPlan, twists: [...twists], event: events[weekday]!, tier, weekday };
    const offer = { cards: hand.slice(0, HAND.usual), terms };
    const taken = drafter(offer, worker);
    twists.push(taken);
    return { ...offer, taken };
  });
}
