import type { MenuItem } from '../../../shared/cafe/content/menu-items';
import { stationAt } from '../../../shared/cafe/counter';
import type { PotView } from '../../../shared/cafe/views/shift';
import { asAmount } from '../../../shared/text/phrase';
import { COUNTER_TOP } from '../../art/cafe/counter';
import { PAINT } from '../../art/palette';
import { dishSprite, PROPS } from './cast';
import type { Marks } from './marks';
import type { Scene } from './scene';

const METER_WIDTH = 56;

export function middleOfStation({ plan, view }: Scene, dish: MenuItem): number {
  return stationAt(plan, view.dishes.indexOf(dish)).x;
}

/** All that changes on the counter. It stays above the counter's edge, which no bubble reaches. */
export function paintStations(marks: Marks, scene: Scene): void {
  const { pots, cat } = scene.shift;
  for (const pot of pots) paintPot(marks, scene, pot);
  if (cat) marks.sprite(PROPS.cat, middleOfStation(scene, cat) + 2, COUNTER_TOP + 24);
}

/** A small dish with a button to start it, the same with a meter, or a full-sized one with its count. */
function paintPot(marks: Marks, scene: Scene, { dish, progress, portions }: PotView): void {
  const [x, y] = [middleOfStation(scene, dish), COUNTER_TOP];
  if (portions > 0) {
    marks.box(x - 30, y - 58, 60, 58, 16, PAINT.butter[0]);
    marks.sprite(dishSprite(dish, 'ordered'), x, y - 4);
    marks.box(x + 12, y - 8, 24, 24, 12, PAINT.leaf[2]);
    return marks.words(asAmount(portions), x + 24, y + 5, 18, PAINT.cream[0]);
  }
  marks.sprite(dishSprite(dish, 'carried'), x, y - 9);
  if (progress === 0) return marks.sprite(PROPS.start, x + 24, y + 4);
  marks.sprite(PROPS.steam, x + 24, y - 54 - ((scene.shift.steps / 5) % 8) * scene.bounce);
  marks.box(x - METER_WIDTH / 2, y + 4, METER_WIDTH, 13, 6, PAINT.cream[0]);
  const filled = Math.max(5, (METER_WIDTH - 3) * progress);
  marks.box(x - METER_WIDTH / 2 + 1.5, y + 5.5, filled, 10, 5, PAINT.apricot[2], false);
}
