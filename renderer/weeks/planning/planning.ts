import { DAY_EVENTS, type DayEventId } from '../../../shared/cafe/content/day-events';
import type { FloorPlanId } from '../../../shared/cafe/content/floor-plans';
import { TIERS } from '../../../shared/cafe/content/tiers';
import { msg } from '../../../shared/text/phrase';
import { MOST_STARS_A_WEEK } from '../../../shared/weeks/content/tuning';
import { weekdayName } from '../../../shared/weeks/content/weekdays';
import type { WeeksView } from '../../../shared/weeks/view';
import { create, onPress, part, setAttribute, setEnabled, setShown, stamp } from '../../ui/dom';
import { fredUrl } from '../../ui/fred';
import { createPicture } from '../../ui/pictures';
import { say } from '../../ui/say';
import { attachTip } from '../../ui/tip';
import { whenChanged } from '../../ui/when-changed';
import { act } from '../act';
import { tokenUrl } from '../parts/pictures';
import { nameOfTier } from '../parts/rules';
import { writerFor } from '../parts/writing';
import './planning.css';
import html from './planning.html?raw';
import { mountPlans } from './plans';
import { mountStreet } from './street';
import { describeBest, describeEarlierRules, describeGoal, describePlan } from './words';

/** Between weeks: which tier, and which floor plan. Any can be looked at, whether or not it is open. */
export function mountPlanning(page: HTMLElement, toImprovements: () => void): (view: WeeksView) => void {
  const planning = page.appendChild(stamp(html));
  const begin = part(planning, '.planning__begin');
  const meter = part(planning, '.meter');
  const write = writerFor(planning);
  let picked: { tier?: number; floorPlan?: FloorPlanId } = {};
  let latest: WeeksView;
  let goAhead: () => void;

  const pick = (change: typeof picked) => {
    picked = { ...picked, ...change };
    update(latest);
  };
  const showStreet = mountStreet(part(planning, '.street'), (tier) => pick({ tier }));
  const showPlans = mountPlans(part(planning, '.plans'), (floorPlan) => pick({ floorPlan }));
  const showForecast = whenChanged((events: DayEventId[]) =>
    part(planning, '.forecast').replaceChildren(...events.map(createForecast)),
  );
  part(planning, '.coaching__fred', HTMLImageElement).src = fredUrl('happy');
  setAttribute(meter, 'max', String(MOST_STARS_A_WEEK));
  onPress(begin, () => goAhead());

  function update(view: WeeksView): void {
    const { nextWeek, tiers, floorPlans, issues } = (latest = view);
    setShown(planning, nextWeek !== null);
    if (!nextWeek) {
      picked = {};
      return;
    }
    const { tier = nextWeek.tier, floorPlan = nextWeek.floorPlan } = picked;
    const shown = tiers[tier - 1];
    if (!shown) return;
    const isOwned = floorPlans.some(({ id, owned }) => owned && id === floorPlan);
    showStreet(tiers, tier);
    showPlans(floorPlans, floorPlan);
    showForecast(nextWeek.events);
    write('.planning__name', nameOfTier(tier));
    write('.planning__rule', TIERS[tier - 1]?.sentence ?? null);
    write('.planning__earlier', describeEarlierRules(tier));
    write('.planning__best', describeBest(shown));
    write('.planning__goal', describeGoal(shown, view));
    write('.planning__about', describePlan(floorPlan, view));
    write('.planning__begin', isOwned ? msg('Begin the week') : msg('See Improvements'));
    setAttribute(meter, 'value', String(shown.bestStars ?? 0));
    setShown(part(planning, '.coaching'), issues.length === 0);
    setShown(part(planning, '.forecast'), issues.length > 0);
    setEnabled(begin, shown.open || !isOwned);
    goAhead = isOwned ? () => act({ type: 'beginWeek', tier, floorPlan }) : toImprovements;
  }

  return update;
}

function createForecast(event: DayEventId, day: number): HTMLElement {
  const { name, sentence } = DAY_EVENTS[event];
  const item = create('li', 'forecast__day');
  item.append(
    createPicture('forecast__picture', tokenUrl(event)),
    create('span', 'card__note', say(weekdayName(day))),
    create('strong', 'forecast__event', say(name)),
  );
  attachTip(item, () => ({ lines: [say(sentence)] }), 'top');
  return item;
}
