import { expect, it } from 'vitest';
import { MINUTE } from '../../../shared/basics/time';
import { forecast, momentOf, priceAt } from '../../../shared/wagers/forecast';
import { newShed } from '../../../shared/wagers/state';
import { listOf } from './sheds';

/** What a list comes to, with the clicks a second of its machines apart from Fred's one. */
function after(wager, ...lines) {
  const shed = newShed(wager, listOf(...lines));
  const { end, byLine } = forecast(momentOf(shed), shed.list);
  const clicks = Math.round((end.rate / 1.2 ** end.counts.multiplier - 1) * 100) / 100;
  return { ...end, clicks, obstacle: byLine.at(-1).cutShortBy };
}

it('never grows the little oven, and holds any oven to its room', () => {
  expect(after('small-oven', '1 oven')).toMatchObject({ counts: { oven: 0 }, obstacle: 'biggestOven' });
  expect(after('weary', '40 multiplier')).toMatchObject({ counts: { multiplier: 25 }, obstacle: 'ovenFull' });
});

it('counts a whole line as one of thirteen purchases', () => {
  const lines = Array(14).fill('2 autoClicker');
  expect(after('bakers-dozen', ...lines)).toMatchObject({ clicks: 26, obstacle: 'noPurchasesLeft' });
});

it('runs only the two kinds bought last', () => {
  expect(after('two-sockets', '3 autoClicker', '1 fryer').clicks).toBe(18);
  expect(after('two-sockets', '3 autoClicker', '1 fryer', '1 multiplier').clicks).toBe(15);
  expect(after('two-sockets', '3 autoClicker', '1 fryer', '1 multiplier', '1 oven').clicks).toBe(0);
});

it('has a machine slow only the next kind', () => {
  expect(after('jealousy', '5 autoClicker', '2 fryer', '1 glazer').clicks).toBeCloseTo(
    5 + 30 + 60 * 0.94 ** 2,
    1,
  );
  expect(after('jealousy', '2 fryer', '1 conveyor').clicks).toBe(30 + 240);
});

it('buys one line at each call of the van, which takes the whole till', () => {
  expect(after('the-van', '1 multiplier', '1 autoClicker')).toMatchObject({ clock: 60 * MINUTE, till: 0 });
});

it('stops at the floor’s hundred places, twenty-four to a robot', () => {
  expect(after('elbow-room', '25 multiplier', '40 autoClicker', '5 robot')).toMatchObject({
    counts: { robot: 2 },
    obstacle: 'noFloorLeft',
  });
});

it('takes earlier kinds off sale, and has them help the later', () => {
  expect(after('no-going-back', '10 autoClicker', '1 fryer', '1 autoClicker')).toMatchObject({
    clicks: 10 + 15 * 1.3,
    obstacle: 'offSale',
  });
});

it('wearies a kind by its own purchases, and rests it by the others’', () => {
  expect(after('weary', '20 autoClicker').clicks).toBeCloseTo(20 * 0.9 ** 10, 1);
  expect(after('weary', '1 fryer', '1 autoClicker').clicks).toBe(15.9);
});

it('raises the price of machines and ovens, and never of the core items', () => {
  const end = after('word-gets-round', '10 autoClicker');
  expect(priceAt(end, 'fryer', 1)).toBe(Math.round(2e6 * 1.03 ** 10));
  expect(priceAt(end, 'autoClicker', 1)).toBe(259);
});

it('has an oven push out three in four', () => {
  expect(after('make-way', '9 autoClicker', '1 oven').counts.autoClicker).toBe(2);
});

it('stands each machine on two, and works only the top row', () => {
  expect(after('pyramid', '5 autoClicker', '3 fryer')).toMatchObject({ clicks: 30, obstacle: 'noBase' });
});

it('wires a machine in with the next oven', () => {
  expect(after('electrician', '2 fryer').clicks).toBe(0);
  expect(after('electrician', '2 fryer', '1 oven', '1 fryer').clicks).toBe(30);
});
