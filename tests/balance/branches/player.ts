import { newRandom, randomChoice, shuffled, type Random } from '../../../shared/basics/random';
import { DAY } from '../../../shared/basics/time';
import type { BranchesAction } from '../../../shared/branches/actions';
import { EARTH_IDS, type EarthId } from '../../../shared/branches/content/sites';
import { PAIRS, type TwistId } from '../../../shared/branches/content/twists';
import { twistsOf } from '../../../shared/branches/journey';
import { PRIVILEGES, type PrivilegeId } from '../../../shared/branches/content/privileges';
import type { Playthrough } from '../playthrough';
import { THINKERS } from './twist-players';

const YOUNG_SHOP = 10 * DAY;

/** Chores first, then whatever helps this shop's twist, then the rest. */
// prettier-ignore
const WISH_LIST: PrivilegeId[] = [
  'packed-bag', 'usual-order', 'leaving-date', 'souvenir-shelf',
  'long-board', 'draught-snake', 'express', 'wider-gallery', 'third-berth', 'boot-room', 'excursions', 'family-silver',
  'night-shift', 'star-turn', 'removal-van', 'second-shelf', 'opening-day', 'fair-shares', 'old-hands',
];

/** A simulated player at the map, the rosettes and the twists. It goes on as soon as it has a ribbon, until the ending. */
export class BranchesPlayer {
  /** All that it has chosen in each twist. */
  readonly choices: Partial<Record<TwistId, string[]>> = {};
  readonly #play: Playthrough;
  readonly #random: Random;
  readonly #order: readonly EarthId[];
  /** Picked at the start, so that players who differ in something else go the same road. */
  readonly #moonTwists: TwistId[];
  readonly #twistPlayers: typeof THINKERS;

  constructor(play: Playthrough, order?: readonly EarthId[], twistPlayers = THINKERS) {
    this.#play = play;
    this.#random = newRandom(play.game.career.kitchen.random.state);
    this.#order = order ?? shuffled(this.#random, EARTH_IDS);
    this.#moonTwists = randomChoice(newRandom(this.#random.state), PAIRS);
    this.#twistPlayers = twistPlayers;
  }

  /** Returns its kinds of decision. */
  visit(): string[] {
    return this.#play.game.career.branches ? [...this.#moveOn(), ...this.tendShop()] : [];
  }

  tendShop(): string[] {
    return [
      ...this.#spendRosettes(),
      ...this.#setRetireRule(),
      ...twistsOf(this.#play.game.career.branches!.here).filter((twist) => {
        const chosen = this.#twistPlayers[twist](this.#play, this.#random);
        (this.choices[twist] ??= []).push(...chosen);
        return chosen.length > 0;
      }),
    ];
  }

  #send(action: BranchesAction): void {
    this.#play.send({ place: 'branches', action });
  }

  #moveOn(): string[] {
    const { mayLeave, mayRetireForGood, hasEnded, sites } = this.#play.open({ screen: 'branches' })!;
    if (mayRetireForGood) this.#send({ type: 'retireForGood' });
    if (!mayLeave || mayRetireForGood || hasEnded) return [];
    const site = [...this.#order, 'moon' as const].find(
      (id) => sites.find((one) => one.site === id)!.opening,
    )!;
    this.#send({ type: 'openBranch', site, twists: this.#moonTwists });
    return ['branch'];
  }

  #spendRosettes(): string[] {
    const { earned, held, tree, mayRearrange } = this.#play.open({ screen: 'rosettes' })!;
    const wanted = mayRearrange ? [] : [...held];
    let spare = earned - wanted.reduce((sum, id) => sum + PRIVILEGES[id].price, 0);
    for (const id of WISH_LIST) {
      const { price, after } = PRIVILEGES[id];
      if (wanted.includes(id) || price > spare || (after && !wanted.includes(after))) continue;
      if (tree.find((one) => one.id === id)!.isIdleHere) continue;
      wanted.push(id);
      spare -= price;
    }
    if (wanted.length === held.length && wanted.every((id) => held.includes(id))) return [];
    this.#send({ type: 'hold', privileges: wanted });
    return ['rosettes'];
  }

  /** While Kitchens last only hours, growing one back is most of the cost, so Fred waits for more. */
  #setRetireRule(): string[] {
    const { retireRule } = this.#play.open({ screen: 'rosettes' })!;
    const { kitchen, branches } = this.#play.game.career;
    const percent = kitchen.timePlayed - branches!.here.openedAt < YOUNG_SHOP ? 100 : 25;
    if (!retireRule || retireRule.percent === percent) return [];
    this.#send({ type: 'setRetireAt', percent });
    return ['rosettes'];
  }
}
