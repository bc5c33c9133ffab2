import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Notifier } from '../../../electron/notifier';
import { Preferences } from '../../../electron/preferences';
import { DAY, HOUR, MINUTE } from '../../../shared/basics/time';
import { NOTICES } from '../../../shared/game/notices';
import { START } from '../game/games';
import { scratchStore } from './scratch-store';

const GOLDEN = 'notifyOfGoldenDonuts';
const BATCH = 'notifyOfTestBatches';
const EVERY_KIND = NOTICES.map(({ setting }) => setting);
const countsOf = (waiting) => NOTICES.map(({ setting }) => waiting[setting] ?? 0);

function notifierFor(wanted, { folder, writeJson, log } = scratchStore()) {
  const preferences = new Preferences(folder, writeJson, log);
  const ask = (kinds) =>
    preferences.change({
      settings: { ...preferences.current.settings, ...Object.fromEntries(kinds.map((kind) => [kind, true])) },
    });
  ask(wanted);
  const notifier = new Notifier(preferences);
  return {
    ask,
    see: (waiting) => notifier.seen(countsOf(waiting)),
    at: (time, waiting) => notifier.take(countsOf(waiting), START + time)?.setting,
  };
}

it('sends nothing at first, and no old news once a kind is asked for', () => {
  const { ask, at } = notifierFor([]);
  const everything = Object.fromEntries(EVERY_KIND.map((kind) => [kind, 1]));
  expect(at(0, everything)).toBeUndefined();
  ask(EVERY_KIND);
  expect(at(1, everything)).toBeUndefined();
});

it.each(EVERY_KIND)('sends only the kind that %s asks for, and once', (kind) => {
  const { at } = notifierFor([kind]);
  const everything = Object.fromEntries(EVERY_KIND.map((each) => [each, 1]));
  expect(at(0, everything)).toBe(kind);
  expect(at(DAY, everything)).toBeUndefined();
});

it('keeps news until the quiet hour ends, and then tells of the rarest', () => {
  const { at } = notifierFor(EVERY_KIND);
  expect(at(0, { [GOLDEN]: 1 })).toBe(GOLDEN);
  const later = { [GOLDEN]: 3, [BATCH]: 1 };
  expect([HOUR - 1, HOUR, HOUR + 1, 2 * HOUR].map((time) => at(time, later))).toEqual([
    undefined,
    BATCH,
    undefined,
    GOLDEN,
  ]);
});

it('drops news that the player has seen or dealt with, and tells of the next', () => {
  const { at, see } = notifierFor(EVERY_KIND);
  at(0, { [GOLDEN]: 1 });
  see({ [GOLDEN]: 1, [BATCH]: 1 });
  expect(at(MINUTE, { [GOLDEN]: 2, [BATCH]: 1 })).toBeUndefined();
  expect(at(HOUR, { [BATCH]: 1 })).toBeUndefined();
  expect(at(HOUR + 1, { [GOLDEN]: 1, [BATCH]: 1 })).toBe(GOLDEN);
});

it('keeps the quiet hour over a restart, and not for a clock that is put back a year', () => {
  const disk = scratchStore();
  expect(notifierFor([GOLDEN], disk).at(0, { [GOLDEN]: 1 })).toBe(GOLDEN);
  expect(notifierFor([GOLDEN], disk).at(MINUTE, { [GOLDEN]: 2 })).toBeUndefined();
  expect(notifierFor([GOLDEN], disk).at(-365 * DAY, { [GOLDEN]: 2 })).toBe(GOLDEN);
});

it('never sends two within an hour, or one for something that is not there', () => {
  const waiting = fc.record(Object.fromEntries(EVERY_KIND.map((kind) => [kind, fc.nat(3)])));
  const disk = { ...scratchStore(), writeJson() {} };
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(HOUR), waiting), { size: 'medium' }), (steps) => {
      const { at } = notifierFor(EVERY_KIND, disk);
      let [now, sentAt] = [0, -HOUR];
      for (const [gap, things] of steps) {
        const kind = at((now += gap), things);
        if (!kind) continue;
        expect(now - sentAt).toBeGreaterThanOrEqual(HOUR);
        expect(things[kind]).toBeGreaterThan(0);
        sentAt = now;
      }
    }),
  );
});
