import { Amount } from '../../../shared/basics/amount';
import { Refusal } from '../../../shared/basics/refusal';
import { applyCafeAction, type CafeAction } from '../../../shared/cafe/actions';
import type { CafeEvent, CafeLinks } from '../../../shared/cafe/links';
import { newCafe } from '../../../shared/cafe/state';
import { viewCafe } from '../../../shared/cafe/view';

export const GIFT_COINS = 100;

/** A café on its own, with the rest of the game stood in for by a purse and some counters. */
export function testCafe(seed = 1) {
  const cafe = newCafe(seed);
  const events: CafeEvent[] = [];
  const town = { rounds: 0 };
  const links: CafeLinks = {
    purse: { coins: 0 },
    bestOvenLevel: 0,
    donuts: new Amount(0),
    spendDonuts(price) {
      if (price.gt(links.donuts)) throw new Refusal('Too few donuts.');
      links.donuts = links.donuts.minus(price);
    },
    finishRound: () => void (town.rounds += 1),
    receiveGift(shifts) {
      links.purse.coins += shifts * GIFT_COINS;
      return shifts * GIFT_COINS;
    },
    emit: (event) => void events.push(event),
  };
  const send = (action: CafeAction) => applyCafeAction(cafe, action, links);
  return { cafe, links, events, town, send, view: () => viewCafe(cafe, links) };
}
