import { describe, expect, it } from 'vitest';
import { BUILDING_TYPES, BUILDINGS } from '../../../shared/town/content/catalogue';
import { EFFECT_SENTENCES } from '../../../shared/town/content/effect-sentences';
import { ROLE_NAMES } from '../../../shared/town/content/roles';
import { describeEffect } from '../../../shared/town/words/effects';
import { describeNeed } from '../../../shared/town/words/needs';
import { describeSlot } from '../../../shared/town/words/slots';
import { say, sayAll } from '../english';

const all = Object.values(BUILDINGS);
const effectsOf = (type) => BUILDINGS[type].effects.map((effect) => say(describeEffect(effect, type).label));

// prettier-ignore
const STARTERS = [
  ['garage', 'basic', 100, 1, 1, 10, 'Prestige +10', 'Any role'],
  ['van', 'basic', 250, 2, 1, 10, 'Reach +1', 'Courier'],
  ['office', 'basic', 500, 2, 2, 20, 'Prestige +10', 'Baker OR Barista'],
  ['house', 'basic', 1000, 3, 2, 15, 'Reach +1', 'Baker; Decorator'],
  ['big-office', 'corporate', 5000, 3, 2, 40, 'Prestige +20', 'Baker OR Barista; Decorator AND Courier'],
  ['container', 'service', 2500, 3, 3, 25, 'Gifts +5% if no House is in range', 'Courier; Courier OR Baker'],
  ['apartment', 'union-friendly', 10_000, 4, 2, 30, 'Reach +2', 'Barista; Baker OR Decorator; Any role'],
  ['research-building', 'start-up', 6000, 4, 2, 35, 'Staff +1', 'Baker AND Decorator; Baker; Decorator'],
  ['wellness-center', 'union-friendly', 8000, 4, 2, 30, 'Worker cost −5% if an Apartment or House is in range',
    'Barista; Barista AND Courier; Decorator OR Courier'],
  ['skyscraper', 'corporate', 20_000, 4, 3, 60, 'Pride +30 per Research Building in range; Pride −30 if a Container is in range',
    'Baker AND Barista; Decorator AND Courier; Baker OR Courier; Any role'],
];

describe('the catalogue', () => {
  it.each(STARTERS)(
    'keeps the starter %s as designed',
    (type, family, cost, level, range, base, effects, slots) => {
      expect(BUILDINGS[type]).toMatchObject({ family, cost, level, range, base });
      expect(effectsOf(type).join('; ')).toBe(effects);
      expect(BUILDINGS[type].slots.map((slot) => say(describeSlot(slot))).join('; ')).toBe(slots);
    },
  );

  it('has 48 buildings in five families', () => {
    const sizes = {};
    for (const { family } of all) sizes[family] = (sizes[family] ?? 0) + 1;
    expect(sizes).toEqual({ basic: 6, 'union-friendly': 6, corporate: 12, 'start-up': 12, service: 12 });
  });

  it('unlocks the other 38 at their set levels', () => {
    expect(BUILDING_TYPES.slice(STARTERS.length).map((type) => BUILDINGS[type].level)).toEqual([
      5, 6, 7, 8, 9, 10, 13, 14, 15, 18, 20, 24, 28, 29, 30, 34, 34, 35, 39, 43, 44, 45, 49, 49, 50, 54, 58,
      59, 60, 68, 69, 70, 79, 79, 80, 99, 99, 100,
    ]);
  });

  it('uses every range from 0 to 6 and every number of slots from 0 to 4, and no others', () => {
    expect(new Set(all.map(({ range }) => range))).toEqual(new Set([0, 1, 2, 3, 4, 5, 6]));
    expect(new Set(all.map(({ slots }) => slots.length))).toEqual(new Set([0, 1, 2, 3, 4]));
  });

  it('keeps generalised slots rare', () => {
    const slots = all.flatMap((building) => building.slots);
    expect(slots.filter(({ kind }) => kind === 'generalised').length / slots.length).toBeLessThan(0.1);
  });

  it('has no later building that is another with bigger numbers', () => {
    const shapeOf = (type) => effectsOf(type).join().replace(/\d+/g, '');
    const copies = BUILDING_TYPES.slice(STARTERS.length).filter((type) =>
      BUILDING_TYPES.some((other) => other !== type && shapeOf(other) === shapeOf(type)),
    );
    expect(copies).toEqual([]);
  });

  it('requires only buildings that are already on sale', () => {
    const early = all.filter(({ level, requires = [] }) =>
      requires.some(({ building }) => building && BUILDINGS[building].level >= level),
    );
    expect(early).toEqual([]);
  });

  it('gives Flair only to buildings with workers for it to multiply', () => {
    const automated = all.filter(({ slots }) => slots.length === 0);
    expect(automated.flatMap(({ effects }) => effects.map(({ keyword }) => keyword))).not.toContain('flair');
  });

  it.each([
    ['railway-station', 'Teamwork +25% if another Railway Station is in range'],
    ['water-tower', 'Teamwork +30% if no other Water Tower is in range'],
    ['warehouse', 'Teamwork +30% to every building with a Courier slot in range'],
    ['library', 'Teamwork +30% to every Start-Up or Union-Friendly building in range'],
    ['department-store', 'Flair +8% per different type of building in range (up to 12)'],
    ['hotel', 'Teamwork +45% to every Corporate building in range, if no Factory is in range'],
  ])('words the effect of the %s from its data', (type, words) => {
    expect(effectsOf(type)[0]).toBe(words);
  });

  it('words every effect, with every number in it, and has no sentence to spare', () => {
    const sentences = new Set();
    for (const type of BUILDING_TYPES) {
      for (const effect of BUILDINGS[type].effects) {
        const { label, headline, detail } = sayAll(describeEffect(effect, type));
        expect(label).toBe([headline, detail].filter(Boolean).join(' '));
        expect(label.match(/\d+/g).map(Number)).toEqual(
          [Math.abs(effect.amount), effect.each?.most].filter(Boolean),
        );
        sentences.add(describeEffect(effect, type).label.source);
      }
    }
    expect(Object.values(EFFECT_SENTENCES).filter(({ source }) => !sentences.has(source))).toEqual([]);
  });

  it('names a building’s own type last among those that it minds', () => {
    expect(effectsOf('launch-pad')[1]).toBe(
      'Flair −300% if a House, Apartment or other Launch Pad is in range',
    );
  });

  it('words every requirement, with its count', () => {
    for (const requirement of all.flatMap(({ requires = [] }) => requires)) {
      const name = BUILDINGS[requirement.building]?.name ?? ROLE_NAMES[requirement.role];
      const { count } = requirement;
      expect(say(describeNeed(requirement))).toBe(`${count} ${say(name)}${count === 1 ? '' : 's'}`);
    }
  });
});
