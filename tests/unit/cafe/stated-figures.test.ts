import { expect, test } from 'vitest';
import { DAY_EVENTS } from '../../../shared/cafe/content/day-events';
import { TIERS } from '../../../shared/cafe/content/tiers';
import { appetiteFor } from '../../../shared/cafe/orders';
import { shown, stepAt, weekShift } from './week-shift';

const plain = weekShift().rules;
const rulesAt = (tier) => weekShift([], { tier }).rules;
const shareOrdering = ({ arrivals }, dishes) =>
  (100 * arrivals.filter(({ orderSize }) => orderSize >= dishes).length) / arrivals.length;
const arrivalsBetween = ({ arrivals }, from, until) =>
  arrivals.filter(({ step }) => step >= stepAt(from) && step < stepAt(until)).length;
const change = (after, before) => 100 * (after / before - 1);
const patienceUnder = ({ characters }) => characters.bear.patience;
const timesAsPopular = (dish) => (rules) =>
  appetiteFor(rules, 'captain', dish) / appetiteFor(plain, 'captain', dish);
const morePatience = (rules) => change(patienceUnder(rules), patienceUnder(plain));
const lessPatience = (rules) => -morePatience(rules);
const longerEating = (rules) => change(rules.eatingSteps, plain.eatingSteps);
const longerStars = ({ scoring }) => (scoring.topUntil - plain.scoring.topUntil) / 60;

test.each([
  ['coach-party', 'seconds', longerStars],
  ['chain-reaction', 'seconds', longerStars],
  ['ordering-ahead', 'sooner', (rules) => -longerStars(rules)],
  ['express-tables', 'sooner', (rules) => -longerStars(rules)],
  ['armchairs', 'more', morePatience],
  ['express-tables', 'less', lessPatience],
  ['happy-hour', 'less', lessPatience],
  ['second-helpings', 'less', lessPatience],
  ['coffee-morning', 'times', timesAsPopular('coffee')],
  ['pancake-day', 'times', timesAsPopular('pancakes')],
  ['dessert-trolley', 'slower', ({ pace }) => -change(pace, plain.pace)],
])('%s changes the rules by the “%s” on its card', (twist, figure, measure) => {
  expect(measure(weekShift([twist]).rules)).toBeCloseTo(shown(twist)[figure]);
});

test('happy hour doubles the custom for as long as it lasts', () => {
  const { rules } = weekShift(['happy-hour']);
  expect([arrivalsBetween(rules, 9, 11), arrivalsBetween(rules, 11, 13)]).toEqual([10, 20]);
});

test.each([
  ['rain', 'more', morePatience],
  ['rain', 'longer', longerEating],
  ['heatwave', 'less', lessPatience],
  ['heatwave', 'times', timesAsPopular('lemonade')],
])('%s changes the rules by the “%s” that it tells of', (event, figure, measure) => {
  expect(measure(weekShift([], { event }).rules)).toBeCloseTo(DAY_EVENTS[event].sentence.values[figure]);
});

// Customers are whole, so a share of them is only near its figure.
test.each([
  [1, 'dishes', 0, (rules) => rules.menu.length],
  [1, 'share', 3, (rules) => shareOrdering(rules, 2)],
  [3, 'share', 3, (rules, below) => shareOrdering(rules, 2) - shareOrdering(below, 2)],
  [4, 'more', 0, (rules, below) => change(arrivalsBetween(rules, 12, 14), arrivalsBetween(below, 12, 14))],
  [5, 'share', 3, (rules) => shareOrdering(rules, 3)],
  [6, 'less', 0, (rules, below) => -change(patienceUnder(rules), patienceUnder(below))],
  [10, 'more', 3, (rules, below) => change(rules.arrivals.length, below.arrivals.length)],
])('tier %i keeps to the “%s” in its rule', (tier, figure, slack, measure) => {
  const measured = measure(rulesAt(tier), rulesAt(Math.max(1, tier - 1)));
  expect(Math.abs(measured - TIERS[tier - 1].sentence.values[figure])).toBeLessThan(slack + 0.01);
});

test('from tier 9 stars go a second sooner', () => {
  expect([8, 9].map((tier) => longerStars(rulesAt(tier)))).toEqual([0, -1]);
});
