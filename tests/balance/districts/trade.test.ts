import { beforeAll, describe, expect, it } from 'vitest';
import { bestOf } from '../../../shared/basics/lists';
import { DAY } from '../../../shared/basics/time';
import { meet } from '../../../shared/game/introductions';
import { readSave } from '../../../shared/save/read';
import { releasedText } from '../../fixtures/released';
import { Playthrough } from '../playthrough';
import { bestLayout, prestigeOf, randomLayout, screenFor, speedIn, townOf } from './layouts';
import { visitDistricts } from './player';

const careerOf = (save) => readSave(releasedText(`${save}.json`)).career;
/** One Kitchen runs on robots and orchards, and the other on planets. */
const [early, late] = [careerOf('day-3'), careerOf('day-180')];
const TERMS = { size: 7, level: 30, steps: 2500 };

describe('the best towns that a search finds', () => {
  const towns = {};
  const speedOf = (career, name) => screenFor(career, towns[name]).kitchenPercent;
  beforeAll(() => {
    for (const [name, worth] of Object.entries({
      prestige: prestigeOf,
      early: speedIn(early),
      late: speedIn(late),
    }))
      towns[name] = townOf(bestLayout(worth, TERMS));
  });

  it.each([
    ['early', early],
    ['late', late],
  ])('for prestige and for the %s Kitchen each beat the other at their own game', (name, career) => {
    expect(prestigeOf(towns.prestige)).toBeGreaterThan(prestigeOf(towns[name]) * 1.5);
    expect(speedOf(career, name)).toBeGreaterThan(speedOf(career, 'prestige') * 1.5);
  });

  it('differ with the machines, and each does worse in the other’s Kitchen', () => {
    const leaderIn = (name) => bestOf(screenFor(late, towns[name]).families, ({ percent }) => percent).family;
    expect(leaderIn('early')).not.toBe(leaderIn('late'));
    expect(speedOf(early, 'early')).toBeGreaterThan(speedOf(early, 'late') * 1.5);
    expect(speedOf(late, 'late')).toBeGreaterThan(speedOf(late, 'early') * 1.5);
  });
});

it('gives a town that was built with no thought of districts next to nothing', () => {
  const random = [1, 2, 3, 4, 5].map((seed) => screenFor(late, townOf(randomLayout(11, 30, seed))));
  const released = ['day-3', 'day-30', 'day-180']
    .map(careerOf)
    .map((career) => screenFor(career, career.town));
  for (const { kitchenPercent } of [...random, ...released]) expect(kitchenPercent).toBeLessThan(10);
});

it('lets a simulated player who weighs both sides rebuild an old town to speed the Kitchen by half', () => {
  const play = new Playthrough(readSave(releasedText('day-180.json')), 30 * DAY, []);
  meet(play.game.career, 'districts');
  const speed = () => play.open({ screen: 'districts', family: 'basic' }).kitchenPercent;
  while (!play.isOver && speed() < 50) {
    visitDistricts(play);
    play.wait(DAY);
  }
  expect(speed()).toBeGreaterThanOrEqual(50);
}, 60_000);
