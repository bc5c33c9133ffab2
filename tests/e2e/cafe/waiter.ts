import { STEPS_PER_SECOND } from '../../../shared/cafe/content/timing';
import { rulesIn } from '../../../shared/cafe/counter';
import { nextClick } from '../../balance/cafe/next-click';
import { CAREFUL } from '../../balance/cafe/players';
import { HANDS } from './hands';
import { holdFrames } from './held-frames';

/**
 * A simulated player at the real game, who uses one of `HANDS` and knows only what the page draws.
 * It holds the page's frames, so hire it before the shift starts or resumes.
 */
export async function hireWaiter(page, cafe, hand = 'mouse') {
  const pass = await holdFrames(page);
  return waiterWith(pass, await HANDS[hand](page, cafe, pass));
}

/** `pass` lets so many steps go by, and `goAndUse` is a hand. Each returns the view after it. */
export function waiterWith(pass, goAndUse) {
  return {
    pass,
    use: async (target) => goAndUse(target, await pass(0)),

    /** Until closing time, or until `look` returns true. It is shown the view before each move. */
    async work(look: (view) => unknown) {
      let view = await pass(0);
      while (view.shift && !(await look(view))) {
        const target = nextClick(rulesIn(view), shiftAsSeen(view.shift), view.traySize);
        view = await pass(Math.round(CAREFUL.reaction * STEPS_PER_SECOND));
        if (target && view.shift) view = await goAndUse(target, view);
      }
      return view;
    },
  };
}

/** As much of a shift's state as can be told from the bubbles, the tray and the counter. */
function shiftAsSeen({ player, customers, pots, cat }) {
  const started = pots.filter(({ progress }) => progress > 0);
  return {
    steps: 0,
    player,
    cat,
    pots: Object.fromEntries(
      started.map(({ dish, portions }) => [dish, { readyAt: portions ? 0 : 1, portions }]),
    ),
    customers: customers
      .filter(({ order, silent }) => order.length > 0 || silent)
      .map(({ order, silent, dancing, ...customer }) => ({
        ...customer,
        wanted: order,
        unasked: silent === 'unasked',
        listening: silent === 'listening',
        from: dancing && customer.table,
      })),
  };
}
