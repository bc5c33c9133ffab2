import { expect, it } from 'vitest';
import { daylightAt } from '../../../renderer/art/kitchen/daylight';
import { SPOTS, type SpotId } from '../../../renderer/surprises/nooks';
import { outlookAt } from '../../../renderer/surprises/outlook';
import type { Moment } from '../../../renderer/surprises/surprise';
import { answerToPoke, reactionTo, sightsAt } from '../../../renderer/surprises/table';
import { HOUR, MINUTE, SECOND } from '../../../shared/basics/time';
import { nextGoal, viewAchievements } from '../../../shared/game/achievements';
import { PLACES } from '../../../shared/game/content/places';
import { newGame } from '../../../shared/game/state';
import { viewGame } from '../../../shared/game/view';
import { SURPRISES_ACHIEVEMENTS } from '../../../shared/surprises/achievements';
import { SURPRISE_IDS } from '../../../shared/surprises/content/surprises';
import { say } from '../english';
import { act, reloaded, START } from '../game/games';

const RUNS_OF_POKES: SpotId[][] = [
  ...(Object.keys(SPOTS) as SpotId[]).flatMap((spot) =>
    [1, 2, 3, 4, 7, 9].map((times) => Array(times).fill(spot)),
  ),
  ['window', 'cat', 'oven', 'clock'],
];
const EVENTS = [
  { type: 'bought', item: 'oven', quantity: 1 },
  { type: 'bought', item: 'fryer', quantity: 1 },
  { type: 'clicked', donuts: '1' },
  { type: 'retired', sprinkles: 1 },
] as const;

/** All that a player could meet who stays for so long, now dozing and now trying everything, every 20 seconds. */
function visit(played: number, hour: number, minutes: number, isAirless = false) {
  const met = new Map();
  for (let since = 0; since < minutes * MINUTE; since += 20 * SECOND) {
    const now = new Date(2026, 2, 1, hour, 0, 0, since);
    for (const idleFor of [0, 5 * MINUTE]) {
      const moment: Moment = {
        ...outlookAt(played + since),
        hour: now.getHours(),
        minute: now.getMinutes(),
        daylight: daylightAt(+now),
        isAirless,
        isFredAsleep: idleFor > 0,
        idleFor,
        clicksRunning: 150,
        pokes: [],
        owned: { fryer: 13 },
      };
      const rows = [
        ...sightsAt(moment),
        ...EVENTS.map((event) => reactionTo(event, moment)),
        ...RUNS_OF_POKES.map((pokes) => answerToPoke({ ...moment, pokes })),
      ];
      for (const row of rows) met.set(row!.id, { row, moment });
    }
  }
  return met;
}

it('shows every surprise within an hour of any evening, each with a sound picture and words', () => {
  const met = visit(777 * HOUR, 21, 60);
  expect([...met.keys()].toSorted((a, b) => a.localeCompare(b))).toEqual(SURPRISE_IDS.toSorted());
  const pictures = [...met.values()].flatMap(({ row, moment }) => row.picture?.(moment, 0).svg ?? []);
  expect(pictures.filter((svg) => /NaN|undefined/.test(svg))).toEqual([]);
  const lines = [...met.values()].flatMap(
    ({ row, moment }) => row.lines?.(moment).map((line) => say(line)) ?? [],
  );
  expect(new Set(lines).size).toBeGreaterThan(SURPRISE_IDS.length);
});

it.each([3, 9, 13, 18])('offers all ten secrets within 20 minutes of %i o’clock, on the Moon too', (hour) => {
  for (const isAirless of [false, true]) {
    const found = [...visit(hour * 101 * HOUR, hour, 20, isAirless).keys()];
    expect(SURPRISES_ACHIEVEMENTS.filter(({ progress }) => progress(found) === 1)).toHaveLength(10);
  }
});

it('has no weather and nobody passing in the first hour', () => {
  for (let played = 0; played < HOUR; played += 10 * SECOND)
    expect(outlookAt(played)).toMatchObject({ weather: 'clear', traveller: null });
});

it('keeps each find once, and gives a hint in place of a secret until it is earned', () => {
  const game = newGame(START, 1);
  const cuckoo = () => viewAchievements(game.career).find(({ id }) => id === 'secret-cuckoo')!;
  expect(say(cuckoo().description)).toMatch(/^A secret\./);
  for (const id of ['cuckoo', 'rain', 'cuckoo']) act(game, 'surprises', { type: 'find', id });
  expect(reloaded(game).career.surprises).toEqual(['cuckoo', 'rain']);
  expect(cuckoo().earned).toBe(true);
  expect(say(cuckoo().description)).toMatch(/^Poke the clock/);
});

it('never makes a secret the next goal', () => {
  const { career } = newGame(START, 1);
  career.achievements = viewAchievements(career).flatMap(({ id, hint }) => (hint ? [] : id));
  expect(PLACES.map((place) => nextGoal(career, place))).toEqual([null, null, null]);
});

it('has none in Classic', () => {
  const game = Object.assign(newGame(START, 1), { playing: 'classic' as const });
  expect(viewGame(game, 'kitchen').scenery.surprises).toBeNull();
  expect(() => act(game, 'surprises', { type: 'find', id: 'rain' })).toRefuse('notInClassic');
});
