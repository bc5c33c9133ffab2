import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { GameHost } from '../../../electron/game-host';
import { placeCounterTop } from '../../../electron/placement';
import { Preferences } from '../../../electron/preferences';
import { Amount } from '../../../shared/basics/amount';
import { HOUR, MINUTE, SECOND } from '../../../shared/basics/time';
import { ribbonOf } from '../../../shared/branches/journey';
import { DEFAULT_SETTINGS } from '../../../shared/game/content/settings';
import { viewCounterTop } from '../../../shared/game/counter-top';
import { meet } from '../../../shared/game/introductions';
import { countNotices, NOTICES } from '../../../shared/game/notices';
import { listReady } from '../../../shared/game/ready';
import { viewGame } from '../../../shared/game/view';
import { INTRODUCTION } from '../../../shared/game/waiting';
import { readSave } from '../../../shared/save/read';
import { releasedText } from '../../fixtures/released';
import { act, busyGame } from '../game/games';
import { scratchStore } from './scratch-store';

describe('its place', () => {
  const LAPTOP = { x: 0, y: 30, width: 1366, height: 700 };
  const MONITOR = { x: 1366, y: 0, width: 1920, height: 1080 };
  const CORNER = { x: 990, y: 584 };

  it.each([
    ['at first', null, [LAPTOP, MONITOR], CORNER],
    ['where it was left', { x: 2000, y: 5 }, [LAPTOP, MONITOR], { x: 2000, y: 5 }],
    ['left hanging off an edge', { x: -200, y: 690 }, [LAPTOP], { x: 0, y: 600 }],
    ['left on a display that has gone', { x: 2000, y: 5 }, [LAPTOP], CORNER],
  ])('is wholly on a screen %s', (_, corner, workAreas, expected) => {
    expect(placeCounterTop(corner, workAreas)).toEqual({ ...expected, width: 360, height: 130 });
  });

  it.each([undefined, { isOut: 'yes', corner: { x: null } }])(
    'takes nothing else in settings.json with it when it is %j',
    (counterTop) => {
      const { folder, writeJson, log } = scratchStore();
      const released = JSON.parse(releasedText('settings.json'));
      fs.writeFileSync(path.join(folder, 'settings.json'), JSON.stringify({ ...released, counterTop }));
      expect(new Preferences(folder, writeJson, log).current).toMatchObject({
        ...released,
        settings: { ...DEFAULT_SETTINGS, ...released.settings },
        counterTop: { isOut: false, corner: null },
      });
    },
  );
});

it.each(['career', 'classic'])('shows the Kitchen’s own figures in %s', (to) => {
  const game = busyGame();
  act(game, 'game', { type: 'switchRules', to });
  const { totals, screen } = viewGame(game, 'kitchen');
  expect(viewCounterTop(game)).toMatchObject({ totals, clickValue: screen.view.core.clickValue });
});

it('has news of a ribbon that was won while the game was off, which leads to the map', () => {
  const { store, log } = scratchStore();
  const game = busyGame();
  meet(game.career, 'branches');
  game.career.kitchen.branch.donutsMade = new Amount(ribbonOf(game.career.branches.here));
  store.write(game);
  const host = new GameHost({ now: () => game.advancedTo + MINUTE, store, log });
  const kind = NOTICES.findIndex(({ setting }) => setting === 'notifyOfRibbons');
  expect([host.noticesAsSaved[kind], countNotices(host.current())[kind]]).toEqual([0, 1]);
  const { career } = host.current();
  expect(NOTICES[kind].item(career).opens).toEqual(listReady(career).find(({ id }) => id === 'ribbon').opens);
});

describe('a player with only the counter-top in view', () => {
  function working() {
    const { store, log } = scratchStore();
    const game = readSave(releasedText('day-30.json'));
    store.write(game);
    let now = game.advancedTo;
    const host = new GameHost({ now: () => now, store, log });
    const [toStrip, toGame] = [vi.fn(), vi.fn()];
    host.watch(host.subscribe(toStrip), 'counterTop');
    const window = host.subscribe(toGame);
    const kind = NOTICES.findIndex(({ setting }) => setting === 'notifyOfIntroductions');
    return {
      host,
      toStrip,
      window,
      pass: (ms) => ((now += ms), host.tick()),
      waiting: () => toStrip.mock.lastCall[0].waiting.map(({ id }) => id),
      told: (type) => toGame.mock.calls.flatMap(([, events]) => events).filter((e) => e.event.type === type),
      news: () => countNotices(host.current())[kind],
    };
  }

  it('is away: meets nothing, and is welcomed back', () => {
    const { host, window, pass, waiting, told } = working();
    pass(HOUR);
    host.command({ place: 'kitchen', action: { type: 'click' } });
    expect(host.current().career.metAt).toEqual({});
    expect(waiting()).toEqual([INTRODUCTION.id]);
    host.watch(window, 'kitchen');
    expect(told('returned')).toHaveLength(1);
  });

  it('sees it redrawn at every other tick, and at every one beside the game’s window', () => {
    const { host, window, toStrip, pass } = working();
    const drawnInFourTicks = () => {
      toStrip.mockClear();
      for (let tick = 0; tick < 4; tick++) pass(SECOND);
      return toStrip.mock.calls.length;
    };
    expect(drawnInFourTicks()).toBe(2);
    host.watch(window, 'kitchen');
    expect(drawnInFourTicks()).toBe(4);
  });

  it('is led to each new system’s own screen as the window opens, once', () => {
    const { host, window, pass, told, news } = working();
    for (const met of [1, 2]) {
      pass(10 * MINUTE);
      expect(news()).toBe(met);
      host.lead(window, INTRODUCTION);
      host.watch(window, 'kitchen');
      pass(MINUTE);
      expect(news()).toBe(met);
      host.watch(window, null);
    }
    expect(told('led').map(({ event }) => event.to.opens.screen)).toEqual(['recipeBook', 'regulars']);
  });
});
