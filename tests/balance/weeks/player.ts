import { bestOf } from '../../../shared/basics/lists';
import { FURNITURE, FURNITURE_IDS } from '../../../shared/cafe/content/shop';
import type { Command } from '../../../shared/game/commands';
import { DAYS_IN_WEEK, MOST_STARS_A_WEEK, STARS_TO_OPEN_TIER } from '../../../shared/weeks/content/tuning';
import type { TierView, WeeksView } from '../../../shared/weeks/view';
import type { Skill } from '../cafe/players';
import type { Playthrough } from '../playthrough';
import { fillDiary, type Planner } from './diary-player';
import { FloorPlayer } from './floor-player';
import { inWeeks } from './planner';

/** Of the coins that have come in, while there is something for the Café to buy. */
const SHARE_SAVED = 0.25;
/** After so many visits have gained nothing at a tier, it is left alone until there is a new improvement to try. */
const PATIENCE = 10;

/** A simulated player's weeks. With no `skill` it never plays a shift, and hands every day to the manager. */
export class WeeksPlayer {
  /** Coins that the Town may not have. */
  savings = 0;
  readonly #play: Playthrough;
  readonly #floor: FloorPlayer | null;
  readonly #plan: Planner | undefined;
  /** By tier. */
  readonly #fruitlessVisits = new Map<number, number>();
  #visitsThisWeek = 0;
  #hasPlayedAgain = false;

  constructor(play: Playthrough, skill: Skill | null, plan?: Planner) {
    this.#play = play;
    this.#floor = skill && new FloorPlayer(play, skill);
    this.#plan = plan;
  }

  /** Plays one shift at most. Taking a twist is a decision, and no week is begun with nothing to gain. */
  visit(): { decisions: string[]; playedShift: boolean } {
    const look = () => this.#play.open({ screen: 'weeks' })!;
    if (!this.#play.game.career.weeks) return { decisions: [], playedShift: false };
    const { week } = look();
    if (week) this.#visitsThisWeek++;
    // Only a save that it did not make has a day waiting like this.
    const waiting = week?.days.find(({ state }) => state === 'ready');
    if (waiting && this.#floor) return this.#playOnly(waiting.day);
    if (waiting?.manager) inWeeks(this.#play, { type: 'bookManager', day: waiting.day });
    if (week?.canFinish) {
      const again = this.#hasPlayedAgain ? undefined : this.#floor?.dayToPlayAgain(week);
      this.#hasPlayedAgain = again !== undefined;
      if (again !== undefined) return this.#playOnly(again);
      this.#finishWeek(week.tier, week.stars > week.bestStars);
    }
    this.#shop(look());
    if (!look().week) this.#beginWeek(look());
    if (!look().week?.draft) return { decisions: [], playedShift: false };
    if (this.#floor) return { decisions: ['twist'], playedShift: this.#floor.workOn() };
    fillDiary(this.#play, this.#plan);
    return { decisions: ['twist'], playedShift: false };
  }

  #playOnly(day: number) {
    this.#floor!.playDay(day);
    return { decisions: [], playedShift: true };
  }

  #finishWeek(tier: number, hasGained: boolean): void {
    this.#fruitlessVisits.set(tier, hasGained ? 0 : this.#fruitlessAt(tier) + this.#visitsThisWeek);
    this.#visitsThisWeek = 0;
    inWeeks(this.#play, { type: 'finishWeek' });
  }

  /** Buys the cheapest thing first, which is no decision. */
  #shop(view: WeeksView): void {
    const wanted = this.#wanted(view).sort((a, b) => a.price - b.price);
    const saved = Math.min(this.savings, view.coins);
    this.savings = wanted.length > 0 ? Math.floor(saved + SHARE_SAVED * (view.coins - saved)) : 0;
    for (const { price, command } of wanted) {
      if (price > this.savings) return;
      this.#play.send(command);
      this.savings -= price;
      if (command.place === 'weeks') this.#fruitlessVisits.clear();
    }
  }

  #wanted({ improvements }: WeeksView): { price: number; command: Command }[] {
    const { furniture: owned } = this.#play.game.career.cafe;
    return [
      ...FURNITURE_IDS.filter((id) => !owned.includes(id)).map((furniture) => ({
        price: FURNITURE[furniture].price,
        command: { place: 'cafe', action: { type: 'buyFurniture', furniture } } as const,
      })),
      ...improvements
        .filter(({ state }) => state === 'dear' || state === 'affordable')
        .map(({ id: improvement, price }) => ({
          price,
          command: { place: 'weeks', action: { type: 'buyImprovement', improvement } } as const,
        })),
    ];
  }

  /** At the highest of the tiers that have disappointed it least. */
  #beginWeek(view: WeeksView): void {
    const { tiers, reputation, hasManager } = view;
    if (!this.#floor && !hasManager) return;
    // Once the Kitchen has all that it can get, only a new tier is worth a week.
    const enough =
      reputation.kitchenPercent < reputation.mostKitchenPercent ? MOST_STARS_A_WEEK : STARS_TO_OPEN_TIER;
    const isHopeful = ({ tier, open, bestStars, managerStars }: TierView) =>
      open &&
      (bestStars ?? 0) < (this.#floor ? enough : DAYS_IN_WEEK * managerStars) &&
      this.#fruitlessAt(tier) < PATIENCE;
    const tier =
      bestOf(tiers.filter(isHopeful).toReversed(), (one) => -this.#fruitlessAt(one.tier))?.tier ??
      this.#tierForBuzz(view) ??
      this.#tierToCrack(view);
    if (!tier) return;
    const floorPlan = this.#floor?.chooseFloorPlan(view, tier) ?? 'sixTables';
    inWeeks(this.#play, { type: 'beginWeek', tier, floorPlan });
  }

  /** The one whose best week would make the most, while there is room for more. */
  #tierForBuzz({ tiers, buzz }: WeeksView): number | undefined {
    if (!this.#floor || !buzz || buzz.kitchenPercent >= buzz.mostKitchenPercent) return undefined;
    return bestOf(tiers, ({ tier, bestStars }) => tier * (bestStars ?? 0))!.tier;
  }

  /** It plays a shift anyway, and only a better week here would add to what the next branch starts with. */
  #tierToCrack({ tiers, reputation }: WeeksView): number | undefined {
    if (!this.#floor || reputation.kitchenPercent >= reputation.mostKitchenPercent) return undefined;
    return tiers.findLast(({ open, bestStars }) => open && (bestStars ?? 0) < MOST_STARS_A_WEEK)?.tier;
  }

  #fruitlessAt(tier: number): number {
    return this.#fruitlessVisits.get(tier) ?? 0;
  }
}
