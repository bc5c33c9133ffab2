import { bestOf } from '../../../shared/basics/lists';
import { newRandom } from '../../../shared/basics/random';
import type { CafeAction } from '../../../shared/cafe/actions';
import type { FloorPlanId } from '../../../shared/cafe/content/floor-plans';
import { outlookOf } from '../../../shared/cafe/outlook';
import { starsFor } from '../../../shared/cafe/scoring';
import { furniturePercent } from '../../../shared/cafe/shop';
import type { Terms } from '../../../shared/cafe/terms';
import { DAYS_IN_WEEK } from '../../../shared/weeks/content/tuning';
import type { WeeksView } from '../../../shared/weeks/view';
import type { DraftView, WeekView } from '../../../shared/weeks/views/week';
import { offerOn } from '../../../shared/weeks/week';
import { workShift, type Skill } from '../cafe/players';
import type { Playthrough } from '../playthrough';
import { inWeeks, weekIn } from './planner';

/** Something that can be done only once a week is kept for when it would add this much to a score. */
const WORTH_USING = 1.1;

/** A simulated player who works a week's shifts. The Café's outlook stands in for its reading of the cards. */
export class FloorPlayer {
  readonly #play: Playthrough;
  readonly #skill: Skill;

  constructor(play: Playthrough, skill: Skill) {
    this.#play = play;
    this.#skill = skill;
  }

  chooseFloorPlan({ floorPlans, nextWeek }: WeeksView, tier: number): FloorPlanId {
    const monday = { tier, weekday: 0, event: nextWeek!.events[0]! };
    const mondayTwists = offerOn(this.#play.game.career.weeks!, { used: {} }, 0);
    const promise = (floorPlan: FloorPlanId) =>
      Math.max(...mondayTwists.map((twist) => this.#outlook({ ...monday, floorPlan, twists: [twist] })));
    const owned = floorPlans.filter((plan) => plan.owned).map(({ id }) => id);
    return bestOf(owned, promise)!;
  }

  /** Hands the manager each day on which she would do as well, and plays the next. Says whether it played one. */
  workOn(): boolean {
    for (let { draft } = weekIn(this.#play); draft; { draft } = weekIn(this.#play)) {
      const { day } = draft;
      this.#takeTwist(draft);
      this.#improve(day);
      if (!this.#suitsManager(weekIn(this.#play), day)) {
        this.playDay(day);
        return true;
      }
      inWeeks(this.#play, { type: 'bookManager', day });
    }
    return false;
  }

  /** The day that it would soonest play again, if a star more on it would beat the tier's best. */
  dayToPlayAgain(week: WeekView): number | undefined {
    if (week.stars < week.bestStars) return undefined;
    const nearness = ({ day, result, starScores }: WeekView['days'][number]) =>
      this.#outlook(termsOf(week, day)) / starScores[result!.stars]!;
    return bestOf(
      week.days.filter(({ canPlay }) => canPlay),
      nearness,
    )?.day;
  }

  playDay(day: number): void {
    const { cafe } = this.#play.game.career;
    const inCafe = (action: CafeAction) => this.#play.send({ place: 'cafe', action });
    inWeeks(this.#play, { type: 'playDay', day });
    workShift(cafe, inCafe, this.#skill, newRandom(cafe.random.state + 1));
    inCafe({ type: 'closeReceipt' });
  }

  /** A tie goes to her only while a week of hers could beat the tier's best. */
  #suitsManager(week: WeekView, day: number): boolean {
    const { manager, starScores } = week.days[day]!;
    if (!manager || manager.stars === 0) return false;
    const lead = manager.stars - starsFor(starScores, this.#outlook(termsOf(week, day)));
    return lead > 0 || (lead === 0 && week.bestStars < DAYS_IN_WEEK * manager.needed.length);
  }

  #takeTwist({ day, cards, canRedeal }: DraftView): void {
    const terms = termsOf(weekIn(this.#play), day);
    const offers = cards.map(({ twist }) => ({
      twist,
      score: this.#outlook({ ...terms, twists: [...terms.twists, twist] }),
    }));
    const { twist, score } = bestOf(offers, (offer) => offer.score)!;
    if (!canRedeal || score >= WORTH_USING * this.#outlook(terms))
      return inWeeks(this.#play, { type: 'takeTwist', twist });
    inWeeks(this.#play, { type: 'redeal' });
    this.#takeTwist(weekIn(this.#play).draft!);
  }

  #improve(day: number): void {
    const week = weekIn(this.#play);
    const terms = termsOf(week, day);
    const isBetter = (change: Partial<Terms>) =>
      this.#outlook({ ...terms, ...change }) >= WORTH_USING * this.#outlook(terms);
    const { swapsFor } = week.days[day]!;
    if (swapsFor && isBetter({ event: swapsFor })) inWeeks(this.#play, { type: 'swapEvent', day });
    const twist = week.droppable.find((one) => isBetter({ twists: terms.twists.filter((id) => id !== one) }));
    if (twist) inWeeks(this.#play, { type: 'dropTwist', twist });
  }

  #outlook(terms: Terms): number {
    const { cafe } = this.#play.game.career;
    const patiencePercent = furniturePercent(cafe, 'patience');
    return outlookOf(terms, { ...this.#skill, traySize: cafe.traySize, patiencePercent });
  }
}

function termsOf({ tier, floorPlan, days }: WeekView, weekday: number): Terms {
  const { twists, event } = days[weekday]!;
  return { tier, floorPlan, weekday, twists, event };
}
