import { formatCount } from '../../../shared/basics/format';
import type { TownView } from '../../../shared/town/view';
import type { Controls } from '../controls';

interface Advice {
  /** Which of a new town's three first steps this is. */
  step: number;
  reason: string;
  button: string;
  act: (controls: Controls) => void;
}

const SHOPPING: Omit<Advice, 'reason'> = {
  step: 0,
  button: 'Open the shop',
  act: ({ open }) => open('shop'),
};

/** The most useful thing to do next. */
export function adviceFor({ buildings, workers, hiring, shop, emptyLots, prestige }: TownView): Advice {
  const benched = workers.filter(({ post }) => !post).length;
  const unmanned = buildings.filter(({ status }) => status === 'unmanned').length;
  const canBuild = emptyLots > 0 && shop.some(({ status }) => status === 'ready');
  if (buildings.length === 0 && canBuild) return { ...SHOPPING, reason: 'Nothing is built yet.' };
  if (benched > 0 && buildings.some(({ filled, slots }) => filled < slots)) {
    const reason = `${formatCount(benched, 'worker is', 'workers are')} on the bench, with slots to fill.`;
    return { step: 1, reason, button: 'Best assignment', act: ({ send }) => send({ type: 'assignBest' }) };
  }
  if (unmanned > 0 && hiring.status === 'ready') {
    const reason = `${formatCount(unmanned, 'building makes', 'buildings make')} nothing, for want of a worker.`;
    return { step: 1, reason, button: 'Hire a worker', act: ({ open }) => open('workers') };
  }
  // A new town's third step, its first round, comes before a second building.
  if (unmanned === 0 && canBuild && prestige > 0)
    return { ...SHOPPING, reason: 'You have the room and the coins for another building.' };
  const reason = 'A round ends with each Café shift that earns a star, and each that your manager works.';
  return {
    step: buildings.length > 0 ? 2 : 0,
    reason,
    button: 'Go to the Café',
    act: ({ goTo }) => goTo('cafe'),
  };
}
