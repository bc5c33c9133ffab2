import type { MenuItem } from '../../../shared/cafe/content/menu-items';
import { stationAt } from '../../../shared/cafe/counter';
import type { PotView } from '../../../shared/cafe/views/shift';
import { asAmount } from '../../../shared/text/phrase';
import { COUNTER_TOP } from '../../art/cafe/counter';
import { PAINT } from '../../art/palette';
import { potSprite, PROPS, TIMERS } from './cast';
import type { Marks } from './marks';
import type { Scene } from './scene';

/** At a station's shoulder, where neither the player's head nor their tray reaches. */
const BADGE = { across: 25, y: COUNTER_TOP - 50 };

export function middleOfStation({ plan, view }: Scene, dish: MenuItem): number {
  return stationAt(plan, view.dishes.indexOf(dish)).x;
}

/** All that changes on the counter. It stays above the counter's edge, which no bubble reaches. */
export function paintStations(marks: Marks, scene: Scene): void {
  const { pots, cat } = scene.shift;
  for (const pot of pots) paintPot(marks, scene, pot);
  if (cat) marks.sprite(PROPS.cat, middleOfStation(scene, cat) + 2, COUNTER_TOP + 24);
}

/** An appliance with a button to start it, the same with a timer, or the dish on its plate with a count. */
function paintPot(marks: Marks, scene: Scene, { dish, progress, portions }: PotView): void {
  const x = middleOfStation(scene, dish);
  const badgeX = x + BADGE.across;
  marks.sprite(potSprite(dish, portions > 0), x, COUNTER_TOP);
  if (portions > 0) {
    marks.sprite(PROPS.portions, badgeX, BADGE.y);
    marks.words(asAmount(portions), badgeX, BADGE.y + 1, 19, PAINT.cream[0]);
  } else if (progress > 0) {
    const rise = ((scene.shift.steps / 5) % 8) * scene.bounce;
    marks.sprite(PROPS.steam, x - 22, COUNTER_TOP - 48 - rise);
    marks.sprite(TIMERS[Math.floor(progress * TIMERS.length)] ?? PROPS.portions, badgeX, BADGE.y);
  } else marks.sprite(PROPS.start, badgeX, BADGE.y);
}
