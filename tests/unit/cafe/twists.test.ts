import { describe, expect, test } from 'vitest';
import { sumOf } from '../../../shared/basics/lists';
import { gapTo } from '../../../shared/cafe/movement';
import { shown, stepAt, weekShift } from './week-shift';

const LATE = { steps: 30 * 60 };
const plain = weekShift().rules;
const raised = (points, ...percents) =>
  Math.round(points * percents.reduce((factor, percent) => factor * (1 + percent / 100), 1));
const dishesOrdered = ({ arrivals }) => sumOf(arrivals, ({ orderSize }) => orderSize);

describe('a dish scores what the card says', () => {
  test.each([
    ['coffee-morning', 'coffee'],
    ['glazing-bar', 'cupcake'],
    ['pancake-day', 'pancakes'],
    ['tea-dance', 'tea'],
  ])('%s, for %s alone', (twist, dish) => {
    const { serve, rules } = weekShift([twist]);
    expect(rules.menu).toContain(dish);
    expect([serve([dish]).points, serve(['croissant']).points]).toEqual([100 + shown(twist).more, 100]);
  });

  test('express-tables, while the star shows', () => {
    const { serve } = weekShift(['express-tables']);
    expect([serve(['tea']).points, serve(['tea'], LATE).points]).toEqual([
      100 + shown('express-tables').more,
      20,
    ]);
  });

  test('short-menu, twice running', () => {
    const { serve, rules } = weekShift(['short-menu']);
    const { less, more, fewer } = shown('short-menu');
    expect(rules.menu).toHaveLength(plain.menu.length - fewer);
    expect([serve(['donut']).points, serve(['donut']).points]).toEqual([
      100 - less,
      raised(100, -less, more),
    ]);
  });

  test('long-menu, for a change', () => {
    const { serve, rules } = weekShift(['long-menu']);
    const points = ['pie', 'tea', 'cake', 'donut', 'pie', 'coffee', 'tea'].map(
      (dish) => serve([dish]).points - 100,
    );
    expect(rules.menu).toHaveLength(12);
    expect(points).toEqual([1, 1, 1, 1, 0, 1, 1].map((isChange) => isChange * shown('long-menu').more));
  });

  test('happy-hour, from eleven until one', () => {
    const { serve, shift, shiftView } = weekShift(['happy-hour']);
    const at = (steps) => (
      Object.assign(shift, { steps }),
      [serve(['tea']).points > 100, shiftView().happyHour]
    );
    expect([stepAt(11) - 1, stepAt(11), stepAt(13) - 1, stepAt(13)].flatMap(at).map(Number)).toEqual([
      0, 0, 1, 1, 1, 1, 0, 0,
    ]);
  });

  test('family-portions, for each in the handful', () => {
    const { serve, seated } = weekShift(['family-portions']);
    const { less, more } = shown('family-portions');
    const { wanted } = seated();
    expect(wanted).toEqual([wanted[0], wanted[0]]);
    expect(serve(['tea', 'tea', 'cake']).points).toBe(3 * raised(100, -less, 2 * more));
  });

  test('busker, for each other who is seated', () => {
    const { serve, seat } = weekShift(['busker']);
    seat(1, ['tea']);
    seat(2, [], { phase: 'eating' });
    seat(3, ['tea'], { phase: 'entering' });
    expect(serve(['tea']).points).toBe(100 + 2 * shown('busker').more);
  });

  test('loyalty-cards, for each stamp until the card is full or torn up', () => {
    const { serve, seat, step } = weekShift(['loyalty-cards']);
    const { less, more, most } = shown('loyalty-cards');
    for (let visit = 0; visit <= most + 1; visit++)
      expect(serve(['tea']).points).toBe(raised(100, -less, more * Math.min(most, visit)));
    expect(serve(['tea'], { character: 'bear' }).points).toBe(100 - less);
    seat(0, ['tea'], { patience: 1 });
    step();
    expect(serve(['tea']).points).toBe(100 - less);
  });

  test('takeaway, for an order of one', () => {
    const { serve } = weekShift(['takeaway']);
    const points = [serve(['tea']), serve(['tea', 'cake']), serve(['tea'], { served: ['cake'] })];
    expect(points.map((served) => served.points)).toEqual([100 + shown('takeaway').more, 200, 100]);
  });

  test('ordering-ahead, for being ready', () => {
    const { serve } = weekShift(['ordering-ahead']);
    const { seconds, more } = shown('ordering-ahead');
    const points = [0, 1].map((late) => serve(['tea'], { steps: seconds * 60 + late }).points);
    expect(points).toEqual([100 + more, 100]);
  });

  test('two bonuses multiply', () => {
    const points = raised(100, shown('coffee-morning').more, shown('express-tables').more);
    expect(weekShift(['coffee-morning', 'express-tables']).serve(['coffee'])).toMatchObject({
      points,
      bonusPercent: points - 100,
    });
  });
});

test('a coach party comes together, and all begin with the same dish', () => {
  const { step, shift } = weekShift(['coach-party']);
  step(180 + 100);
  expect(shift.customers).toHaveLength(shown('coach-party').size);
  expect(new Set(shift.customers.map(({ wanted }) => wanted[0])).size).toBe(1);
});

test('skates are faster, roll on when the keys are let go, and skid at the end of an errand', () => {
  const [skater, walker] = [weekShift(['roller-skates']), weekShift()];
  const [rolled, walked] = [skater, walker].map(({ step, shift: { player } }) => {
    step(10, { x: -1 });
    const released = player.x;
    step(60);
    return [676 - released, released - player.x];
  });
  expect(rolled[0] / walked[0]).toBeCloseTo(1 + shown('roller-skates').faster / 100);
  expect([rolled[1] > 20, walked[1]]).toEqual([true, 0]);
  skater.step(1, { click: { type: 'counter', dish: 'cake' } });
  skater.until(() => skater.shiftView().player.skidding);
  expect(skater.until(() => skater.shift.player.tray.length > 0)).toBe(skater.rules.skidSteps);
});

test('with a second bin, some change their minds once, binning keeps the chain, and a clean tray scores more', () => {
  const { serve, seat, offer, fetch, click, step, told, shiftView } = weekShift(['second-bin']);
  expect(serve(['tea']).points).toBe(100 + shown('second-bin').more);
  seat(0, ['cake']);
  expect(offer(0, ['cake', 'tea']).points).toBe(100);
  const fickle = seat(1, ['tea'], { fickle: true });
  fetch('tea');
  click({ type: 'bin', bin: 1 });
  step(200);
  expect([told('binned'), shiftView().chain]).toEqual([[{ type: 'binned', bin: 1 }], 2]);
  expect(told('changedMind')).toMatchObject([{ table: 1, dishes: fickle.wanted }]);
  expect(fickle.wanted).not.toContain('tea');
});

test('with table numbers, an order is hidden and its star kept until it is asked for', () => {
  const { seated, step, offer, shiftView, told, until } = weekShift(['table-numbers']);
  const { table, wanted } = seated();
  step(400);
  expect(shiftView().customers[0]).toMatchObject({ order: [], silent: 'unasked' });
  expect(told('ordered')).toEqual([]);
  expect(offer(table, [])).toMatchObject({ type: 'ordered', dishes: wanted });
  expect(shiftView().customers[0].patience).toBe(1);
  expect(offer(table, wanted)).toMatchObject({ delighted: true, points: 100 + shown('table-numbers').more });
  until(() => told('walkedOut').length > 0);
  expect(told('walkedOut')).toMatchObject([{ because: 'neverAsked' }]);
  expect(shiftView().customers.find(({ walkedOut }) => walkedOut).leftBecause).toBe('neverAsked');
});

test('the big tray holds more, scoops what is wanted, and is heavy', () => {
  const { seat, fetch, shift, shiftView, view } = weekShift(['big-tray']);
  seat(0, ['tea', 'tea']);
  seat(1, ['tea', 'cake']);
  fetch('tea');
  expect([view().traySize, shift.player.tray]).toEqual([5, ['tea', 'tea', 'tea']]);
  expect(shiftView().pace).toBeCloseTo(plain.pace * (1 - (3 * shown('big-tray').slower) / 100));
});

test('armchairs keep stars and tables longer, and takeaway brings more and smaller orders that nobody stays for', () => {
  const armchairs = weekShift(['armchairs']);
  expect(armchairs.serve(['tea'], { steps: (5 + shown('armchairs').seconds) * 60 }).points).toBe(100);
  expect(armchairs.rules.eatingSteps).toBe(raised(300, shown('armchairs').longer));
  const { rules } = weekShift(['takeaway']);
  expect(rules.arrivals.length / plain.arrivals.length).toBeCloseTo(1 + shown('takeaway').crowd / 100, 1);
  expect([dishesOrdered(rules), rules.eatingSteps]).toEqual([rules.arrivals.length, 0]);
});

test('dancers change tables, pass those who are eating, and sit down afresh', () => {
  const { shift, rules, seat, step, until, shiftView } = weekShift(['tea-dance']);
  shift.steps = rules.signSteps + rules.danceEverySteps - 1;
  const dancers = [seat(0, ['tea'], { ...LATE, patience: 5 }), seat(5, ['cake'])];
  seat(1, [], { phase: 'eating' });
  step();
  expect(dancers.map(({ table }) => table)).toEqual([2, 0]);
  expect(shiftView().customers[0]).toMatchObject({ dancing: true, order: ['tea'] });
  until(() => dancers[0].phase === 'waiting');
  expect(shiftView().customers[0]).toMatchObject({ fresh: true, patience: 1, x: 1050 });
});

test('a saucer flies by click or by key, from a smaller tray', () => {
  const { seat, fetch, click, step, shift, rules, told, view } = weekShift(['flying-saucers']);
  seat(1, ['donut']);
  seat(3, ['coffee']);
  fetch('donut');
  fetch('coffee');
  step(0, { use: true });
  click({ type: 'table', table: 3 });
  expect(view().traySize).toBe(2);
  expect(told('served')).toMatchObject([
    { table: 1, thrownBy: 'player' },
    { table: 3, thrownBy: 'player' },
  ]);
  expect(gapTo(shift.player, rules.floorPlan.tables[3])).toBeGreaterThan(200);
  expect(weekShift(['flying-saucers'], { owned: { traySize: 1 } }).view().traySize).toBe(1);
});

test('silver service takes a whole order, or a full tray of it', () => {
  const { seat, offer } = weekShift(['silver-service'], { owned: { traySize: 2 } });
  seat(0, ['tea', 'cake']);
  expect(offer(0, ['tea', 'donut'])).toMatchObject({ type: 'wrongDish', because: 'notWholeOrder' });
  expect(offer(0, ['tea', 'cake']).points).toBe(2 * (100 + shown('silver-service').more));
  seat(0, ['tea', 'cake', 'donut']);
  expect([offer(0, ['tea', 'cake']).points, offer(0, ['donut']).points]).toEqual([200, 100]);
});

test('a chain reaction gives stars back, and a late dish ends it', () => {
  const { seat, serve, shiftView, told } = weekShift(['chain-reaction']);
  const { links, less } = shown('chain-reaction');
  seat(1, ['tea'], LATE);
  for (let link = 0; link < links; link++) {
    expect(shiftView().customers[0].fresh).toBe(false);
    serve([link % 2 ? 'tea' : 'cake']);
  }
  expect(shiftView().customers[0].fresh).toBe(true);
  expect(serve(['donut'], LATE)).toMatchObject({ type: 'chainEnded', by: 'lateDish', links });
  expect(told('served').at(-1).points).toBe(raised(20, -less));
});

test('late opening adds hours and customers, and tires the feet', () => {
  const { shift, rules, shiftView } = weekShift(['late-opening']);
  const { hours, slower } = shown('late-opening');
  expect([rules.hours.closing, rules.arrivals.length]).toEqual([(15 + hours) * 60, 34 + 5 * hours]);
  shift.steps = stepAt(13);
  expect(shiftView()).toMatchObject({ tired: true, pace: plain.pace * (1 - slower / 100) });
});

test('the delighted have one second helping, and are counted once', () => {
  const { seat, offer, until, shift } = weekShift(['second-helpings']);
  const customer = seat(0, ['tea', 'cake']);
  offer(0, ['tea', 'cake']);
  until(() => customer.phase !== 'eating');
  expect(customer.wanted).toEqual(['cake']);
  expect(offer(0, ['cake']).points).toBe(100 + shown('second-helpings').more);
  until(() => customer.phase !== 'eating');
  expect([customer.phase, shift.tally.served, shift.tally.dishes]).toEqual(['leaving', 1, 3]);
});

test('Fred tosses the longest-awaited dish that the player is not bringing', () => {
  const { shift, rules, seat, step, told } = weekShift(['freds-help']);
  shift.steps = rules.signSteps + rules.fredEverySteps - 1;
  expect(rules.arrivals.length / plain.arrivals.length).toBeCloseTo(1 + shown('freds-help').crowd / 100, 1);
  shift.player.tray = ['tea'];
  seat(0, ['tea'], { steps: 90 });
  seat(1, ['cake'], { steps: 60 });
  seat(2, ['donut'], { steps: 30 });
  step();
  expect(told('served')).toMatchObject([{ table: 1, thrownBy: 'fred', points: 100 }]);
});

test('the busker holds an order back, and ordering ahead shows it from the door even so', () => {
  const { seated, until, told } = weekShift(['busker']);
  seated();
  expect(until(() => told('ordered').length > 0)).toBe(shown('busker').seconds * 60);
  const ahead = weekShift(['busker', 'table-numbers', 'ordering-ahead']);
  ahead.step(181);
  expect(ahead.shiftView().customers).toMatchObject([{ phase: 'entering', order: [expect.any(String)] }]);
});

test('what is on the trolley needs no fetching', () => {
  const { seat, offer } = weekShift(['dessert-trolley']);
  seat(0, ['cake', 'tea', 'iceCream']);
  expect(offer(0, [])).toMatchObject({ dishes: ['cake', 'iceCream'], complete: false });
});

test('from tier 8 a walk-out is fined, but never below nothing', () => {
  const { seat, serve, step, shift, rules, told } = weekShift([], { tier: 8 });
  serve(['donut'], LATE);
  seat(1, ['tea'], { patience: 1, served: ['donut'] });
  step();
  expect(rules.walkOutFine).toBeGreaterThan(20);
  expect([told('walkedOut'), shift.tally.score]).toMatchObject([[{ fine: 20, because: 'halfServed' }], 0]);
});
