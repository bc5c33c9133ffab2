import { arrivalsSoFar, minuteOfDay } from '../../../shared/cafe/clock';
import { CHARACTER_IDS } from '../../../shared/cafe/content/characters';
import { FURNITURE_IDS } from '../../../shared/cafe/content/shop';
import { TOP_TIER } from '../../../shared/cafe/content/tiers';
import { MOST_STAMPS } from '../../../shared/cafe/content/twists';
import { weekShift } from '../../unit/cafe/week-shift';

/** A week's shift as the clock strikes `hour`, with its tables free for a test to `seat`. */
export function emptyAt(hour, twists = [], setting = {}) {
  const game = weekShift(twists, setting);
  const { shift, rules } = game;
  while (minuteOfDay(rules, shift.steps) < hour * 60) shift.steps += 1;
  shift.tally.arrivals = arrivalsSoFar(rules, shift.steps);
  return game;
}

/**
 * The most that the floor has to paint: the top tier's Friday in happy hour and the rain, with the twists that
 * move most, seven orders of four dishes, a full tray and a long chain. It is relaxed, so that all of it lasts.
 */
export function busiestShift() {
  const { cafe, shift, rules, seat } = emptyAt(
    11,
    ['happy-hour', 'table-numbers', 'loyalty-cards', 'tea-dance', 'family-portions'],
    {
      floorPlan: 'horseshoe',
      event: 'rain',
      tier: TOP_TIER,
      weekday: 4,
      owned: { relaxed: true, furniture: [...FURNITURE_IDS], manager: { worked: 0 } },
    },
  );
  for (const table of rules.floorPlan.tables.keys())
    seat(table, ['coffee', 'coffee', 'tea', 'croissant'], { character: CHARACTER_IDS[table], patience: 600 });
  shift.stamps = Object.fromEntries(CHARACTER_IDS.map((character) => [character, MOST_STAMPS]));
  shift.player.tray = ['coffee', 'tea', 'croissant'];
  Object.assign(shift.tally, { chain: 30, bestChain: 30, dishes: 15, score: 1500 });
  return cafe;
}
