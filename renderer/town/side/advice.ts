import { msg, type Message } from '../../../shared/text/phrase';
import type { Advice } from '../../../shared/town/views/advice';
import type { Controls } from '../controls';

interface AdviceRow {
  reason: Message;
  button: Message;
  follow: (controls: Controls) => void;
}

const SHOPPING: Omit<AdviceRow, 'reason'> = {
  button: msg('Open the shop'),
  follow: ({ open }) => open('shop'),
};

const ADVICE: Record<Advice['id'], AdviceRow> = {
  buildFirst: { ...SHOPPING, reason: msg('Nothing is built yet.') },
  buildMore: { ...SHOPPING, reason: msg('You have the room and the coins for another building.') },
  seatWorkers: {
    reason: msg('{count, plural, one {# worker is} other {# workers are}} on the bench, with slots to fill.'),
    button: msg('Best assignment'),
    follow: ({ send }) => send({ type: 'assignBest' }),
  },
  hire: {
    reason: msg(
      '{count, plural, one {# building makes} other {# buildings make}} nothing, for want of a worker.',
    ),
    button: msg('Hire a worker'),
    follow: ({ open }) => open('workers'),
  },
  playRound: {
    reason: msg('A round ends with each Café shift that earns a star, and each that your manager works.'),
    button: msg('Go to the Café'),
    follow: ({ goTo }) => goTo('cafe'),
  },
};

/** Moving everyone could break up a district, so it is not advised once there can be any. */
const SEAT_BENCH: AdviceRow = {
  reason: ADVICE.seatWorkers.reason,
  button: msg('Fill empty slots'),
  follow: ({ send }) => send({ type: 'seatBench' }),
};

/** How a piece of advice is put, and what its button does. */
export function putAdvice({ id }: Advice, hasDistricts: boolean): AdviceRow {
  return id === 'seatWorkers' && hasDistricts ? SEAT_BENCH : ADVICE[id];
}
