import { Amount } from '../../shared/basics/amount';
import { bestOf } from '../../shared/basics/lists';
import { SECOND } from '../../shared/basics/time';
import { MOST_CLICKS_AT_ONCE } from '../../shared/kitchen/content/items';
import { UPGRADE_BY_ID } from '../../shared/kitchen/content/upgrades';
import type { ItemView } from '../../shared/kitchen/views/types';
import { offersIn, type Playthrough, type Sight } from './playthrough';

const CLICKS_PER_SECOND = 3;
/** With this many times an item's price in hand, the player buys ten at once. */
const PLENTY = 100;

/** Simple ways to shop that the advice has to match. Each differs from it in one respect. */
export const RIVALS = ['idleForks', 'cheapest', 'autoBuyerOff'] as const;
export type Way = 'advice' | (typeof RIVALS)[number];

const IDLE_SIDES = new Set(['feet-up', 'like-clockwork']);

/** A simulated player at the Kitchen's screen, who does what its advice says. */
export class KitchenPlayer {
  readonly #play: Playthrough;
  readonly #way: Way;
  readonly #sidesTried = new Set<string>();
  #decisions: string[] = [];

  constructor(play: Playthrough, way: Way = 'advice') {
    this.#play = play;
    this.#way = way;
  }

  /** Shops, then clicks for up to `seconds`: less if a boost ends sooner, so that a batch is never overpaid. */
  takeTurn(seconds: number): void {
    const play = this.#play;
    let sight = play.look();
    while (this.#act(sight)) sight = play.look();

    const span = Math.min(seconds, ...sight.boosts.map(({ secondsLeft }) => secondsLeft));
    for (let clicks = span * CLICKS_PER_SECOND; clicks > 0; clicks -= MOST_CLICKS_AT_ONCE) {
      play.cook({ type: 'click', times: Math.min(clicks, MOST_CLICKS_AT_ONCE) });
    }
    play.wait(span * SECOND);
  }

  /** Those made since it was last asked. Only a side of a fork that it has never taken is one: the rest is the advice. */
  takeDecisions(): string[] {
    return this.#decisions.splice(0);
  }

  /** Does the one most pressing thing, and says whether there was any. */
  #act(sight: Sight): boolean {
    const play = this.#play;
    const perk = sight.retirement.perks.find(({ affordable }) => affordable);
    const best = this.#wanted(sight);
    if (sight.retirement.advised) play.retire(sight);
    else if (this.#way === 'autoBuyerOff' && sight.retirement.autoBuyer)
      play.cook({ type: 'setAutoBuyer', on: false });
    else if (perk) play.cook({ type: 'buyPerk', perk: perk.id });
    else if (best?.affordable && 'count' in best) this.#buyItem(best, sight);
    else if (best?.affordable) play.cook({ type: 'buyUpgrade', upgrade: this.#chooseSide(best.id) });
    else if (sight.goldenDonuts > 0) play.cook({ type: 'catchGolden' });
    else return false;
    return true;
  }

  #wanted(sight: Sight) {
    const offers = offersIn(sight).filter(({ advice }) => advice);
    if (this.#way === 'cheapest') return bestOf(offers, ({ price }) => -Number(price));
    return offers.find(({ advice }) => advice!.best);
  }

  #buyItem({ id, price }: ItemView, { donuts }: Sight): void {
    const inTens = new Amount(price).times(PLENTY).lte(donuts);
    if (inTens) this.#play.cook({ type: 'setBulk', bulk: 10 });
    this.#play.cook({ type: 'buy', item: id });
    if (inTens) this.#play.cook({ type: 'setBulk', bulk: 1 });
  }

  /** Of an either-or choice, the advised side comes first, and the other once, out of curiosity. */
  #chooseSide(advised: string): string {
    const { rival } = UPGRADE_BY_ID.get(advised)!;
    if (this.#way === 'idleForks' && rival) return IDLE_SIDES.has(rival) ? rival : advised;
    const side = rival && this.#sidesTried.has(advised) && !this.#sidesTried.has(rival) ? rival : advised;
    if (rival && !this.#sidesTried.has(side)) this.#decisions.push('fork');
    this.#sidesTried.add(side);
    return side;
  }
}
