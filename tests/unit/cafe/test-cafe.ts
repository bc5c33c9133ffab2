import { Amount } from '../../../shared/basics/amount';
import { Refusal } from '../../../shared/basics/refusal';
import { applyCafeAction, type CafeAction } from '../../../shared/cafe/actions';
import type { MenuItem } from '../../../shared/cafe/content/menu-items';
import { FURNITURE_IDS } from '../../../shared/cafe/content/shop';
import type { CafeContext } from '../../../shared/cafe/context';
import { starScoresOn } from '../../../shared/cafe/days';
import type { CafeEvent } from '../../../shared/cafe/events';
import { spotsAround } from '../../../shared/cafe/routes';
import type { Input } from '../../../shared/cafe/shift';
import type { Target } from '../../../shared/cafe/shift-state';
import { newCafe, type Cafe } from '../../../shared/cafe/state';
import { viewCafe } from '../../../shared/cafe/view';
import { msg } from '../../../shared/text/phrase';
import { addUp } from '../../../shared/game/benefits';
import { PLAN, TABLES } from './ordinary-room';

export const GIFT_COINS = 100;

/** A café on its own, with the rest of the game stood in for by a purse and a list of events. */
export function testCafe(seed = 1) {
  const cafe = newCafe(seed);
  const events: CafeEvent[] = [];
  const context: CafeContext = {
    purse: { coins: 0 },
    bestOvenLevel: 0,
    benefits: addUp([]).cafe,
    special: null,
    donuts: new Amount(0),
    spendDonuts(price) {
      if (price.gt(context.donuts)) throw new Refusal('tooFewDonuts', msg('Too few donuts.'));
      context.donuts = context.donuts.minus(price);
    },
    receiveGift(shifts) {
      context.purse.coins += shifts * GIFT_COINS;
      return shifts * GIFT_COINS;
    },
    emit: (event) => void events.push(event),
  };
  const send = (action: CafeAction) => applyCafeAction(cafe, action, context);
  return { cafe, context, events, send, view: () => viewCafe(cafe, context) };
}

/** A shift just begun on `day`, with ways to play it a step at a time. */
export function testShift({
  day = 1,
  seed = 1,
  special = null,
  ...owned
}: { day?: number; seed?: number; special?: CafeContext['special'] } & Partial<Cafe> = {}) {
  const test = testCafe(seed);
  const { cafe, send } = test;
  const bestScores = Array.from({ length: day - 1 }, (_, index) => starScoresOn(index + 1)[index % 3]!);
  Object.assign(cafe, { bestScores }, owned);
  test.context.special = special;
  send({ type: 'startShift', day });
  const shift = cafe.shift!;

  const step = (steps = 1, input: Partial<Input> = {}) =>
    send({ type: 'step', input: { x: 0, y: 0, ...input }, steps });

  /** Returns how many steps it took. */
  function until(done: () => unknown, input: Partial<Input> = {}): number {
    let steps = 0;
    for (; !done(); steps++) step(1, input);
    return steps;
  }

  function click(target: Target): void {
    step(1, { click: target });
    until(() => shift.player.errands.length === 0);
  }

  function seated() {
    const waiting = () => shift.customers.find(({ phase }) => phase === 'waiting');
    until(waiting);
    return waiting()!;
  }

  /** Skips the walk: puts the player at a table with `tray`, and presses Space. */
  function offer(table: number, tray: MenuItem[]): void {
    Object.assign(shift.player, spotsAround(PLAN, table)[0], { tray: [...tray] });
    step(0, { use: true });
  }

  const finish = () => until(() => !cafe.shift);
  return { ...test, shift, step, until, click, seated, offer, finish, shiftView: () => test.view().shift! };
}

/** A furnished café in mid-shift, with a customer waiting at every table and a full tray. */
export function fullCafe(): Cafe {
  const { cafe, shift, until } = testShift({
    day: 40,
    relaxed: true,
    traySize: 3,
    furniture: [...FURNITURE_IDS],
    manager: { worked: 0 },
  });
  until(() => shift.customers.filter(({ phase }) => phase === 'waiting').length === TABLES.length);
  shift.player.tray = ['donut', 'tea', 'pie'];
  return cafe;
}
