import { dequal } from 'dequal/lite';
import { COUNTER_TOP } from '../../../renderer/art/cafe/counter';
import { rulesIn } from '../../../shared/cafe/counter';
import { distance, offset } from '../../../shared/cafe/movement';
import { routeLength } from '../../../shared/cafe/routes';
import { placeOfTarget, routeTo } from '../../../shared/cafe/targets';
import { A, plugInGamepad } from './gamepad';

/** Each way to play. Given held frames, a hand goes to a target and uses it, and returns the view after that. */
export const HANDS = { mouse, keyboard, gamepad };

/** A walker looks up this often, and gives up after so long: a customer may have left. */
const GLANCE_STEPS = 4;
const MOST_GLANCES = 90;
/** At the customer, since a long order can hang over a neighbour’s table. */
const AIM_ABOVE_FOOT = 60;

function mouse(_page, cafe, pass) {
  return async (target, view) => {
    const { x, y } = placeOfTarget(rulesIn(view), target);
    await cafe.click({ x, y: target.type === 'counter' ? COUNTER_TOP : y - AIM_ABOVE_FOOT });
    const { player, pace } = view.shift;
    const walk = routeLength(player, routeTo(rulesIn(view), player, target)) / pace;
    // A throw ends the walk early.
    let after = await pass(rulesIn(view).throwRange > 0 ? 1 : Math.ceil(walk) + 1);
    while (after.shift?.player.errands.length > 0) after = await pass(2 * GLANCE_STEPS);
    return after;
  };
}

/** The heading that arrow keys can give. */
export function nearestOfEight({ x, y }) {
  const pushed = (part) => (Math.abs(part) > Math.sin(Math.PI / 8) ? Math.sign(part) : 0);
  return { x: pushed(x), y: pushed(y) };
}

function keyboard(page, _cafe, pass) {
  let held = [];
  async function steer(heading) {
    const { x, y } = nearestOfEight(heading);
    const keys = [['ArrowLeft', '', 'ArrowRight'][x + 1], ['ArrowUp', '', 'ArrowDown'][y + 1]].filter(
      Boolean,
    );
    for (const key of held.filter((each) => !keys.includes(each))) await page.keyboard.up(key);
    for (const key of keys.filter((each) => !held.includes(each))) await page.keyboard.down(key);
    held = keys;
  }
  return walker(pass, steer, () => page.keyboard.press('Space').then(() => pass(1)));
}

async function gamepad(page, _cafe, pass) {
  const pad = await plugInGamepad(page);
  async function use() {
    for (const pressed of [true, false]) await pad.hold(A, pressed).then(() => pass(1));
    return pass(0);
  }
  return walker(pass, ({ x, y }) => pad.tilt(y, x), use);
}

/** Walks until the ring is round the target, and presses. */
export function walker(pass, steer, use) {
  return async (target, view) => {
    const isRinged = ({ shift }) => dequal(shift.inReach, target);
    for (let glance = 0; view.shift && !isRinged(view) && glance < MOST_GLANCES; glance++) {
      const { player, pace } = view.shift;
      const route = routeTo(rulesIn(view), player, target);
      const next = route.find((point) => distance(player, point) > 2 * pace);
      if (!next) break;
      const [{ x, y }, length] = [offset(player, next), distance(player, next)];
      await steer({ x: x / length, y: y / length });
      view = await pass(Math.max(1, Math.min(3 * GLANCE_STEPS, Math.floor(length / pace / 2))));
    }
    await steer({ x: 0, y: 0 });
    return view.shift && isRinged(view) ? use() : view;
  };
}
