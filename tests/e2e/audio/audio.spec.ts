import path from 'node:path';
import { _electron, type ElectronApplication, type Page } from '@playwright/test';
import { build } from 'vite';
import { electronPath, sandboxFlags } from '../../../build/launcher/runtime.js';
import { SITE_IDS } from '../../../shared/branches/content/sites';
import { expect, test } from '../support/test';
import type * as Studio from './studio';

declare const studio: typeof Studio;
/** What the audio manager has asked of WebAudio. */
declare const heard: { contexts: AudioContext[]; notes: { hertz: number; start: number }[] };

let app: ElectronApplication;
let page: Page;
let script: string;

test.beforeAll(async ({}, testInfo) => {
  const lib = {
    entry: path.join(import.meta.dirname, 'studio.ts'),
    name: 'studio',
    formats: ['iife' as const],
  };
  const bundles = await build({ configFile: false, logLevel: 'warn', build: { lib, write: false } });
  script = bundles[0].output[0].code;
  app = await _electron.launch({
    executablePath: electronPath(),
    args: [
      path.join(import.meta.dirname, 'window.cjs'),
      `--user-data-dir=${testInfo.outputPath('profile')}`,
      '--mute-audio',
      ...sandboxFlags(),
    ],
  });
  page = await app.firstWindow();
});

test.afterAll(() => app.close());

test.beforeEach(async () => {
  await page.reload();
  await page.addScriptTag({ content: script });
});

test.describe('rendered offline', () => {
  async function expectClean(bars: Awaited<ReturnType<typeof Studio.measureMusic>>): Promise<void> {
    const share = await page.evaluate(() => studio.MUSIC_SHARE);
    for (const [count, { peak, sharpestBend, loudness }] of bars.entries()) {
      expect(peak, `peak of bar ${count}`).toBeLessThan(share);
      expect(sharpestBend, `click in bar ${count}`).toBeLessThan(0.01);
      expect(loudness, `loudness of bar ${count}`).toBeGreaterThan(0.01);
    }
  }

  for (const site of SITE_IDS)
    test(`the music at ${site} neither clips, clicks nor drops out, in the loop or where it goes round`, async () => {
      const bars = await page.evaluate(
        async (shop) => studio.measureMusic(await studio.REPERTOIRE[shop]()),
        site,
      );
      expect(bars.length).toBeGreaterThan(64);
      await expectClean(bars);
    });

  test('nor does the ending’s, in any of its dresses', async () => {
    const pieces = await page.evaluate(() =>
      Promise.all(Object.values(studio.ENDING_MUSIC).map(studio.measureMusic)),
    );
    expect(pieces).toHaveLength(4);
    for (const bars of pieces) await expectClean(bars);
  });

  test('every effect can be heard, starts and ends in silence, and does not need the limiter', async () => {
    const limit = await page.evaluate(() => studio.CLEAN_LEVEL);
    const effects = await page.evaluate(() =>
      Promise.all(
        studio
          .gameSounds()
          .map(async ({ name, sound }) => ({ name, ...(await studio.measureEffect(sound)) })),
      ),
    );
    expect(effects.length).toBeGreaterThan(0);
    for (const { name, peak, edge } of effects) {
      expect.soft(peak, name).toBeGreaterThan(0.01);
      expect.soft(peak, name).toBeLessThan(limit);
      expect.soft(edge, name).toBeLessThan(0.001);
    }
  });

  test('a pile-up of effects is rounded off, so that it stays below full scale with the music added', async () => {
    const { peak } = await page.evaluate(() => studio.measureEffect(Array(30).fill(studio.bell('A5'))));
    const withMusic = peak + (await page.evaluate(() => studio.MUSIC_SHARE));
    expect(withMusic).toBeGreaterThan(0.9);
    expect(withMusic).toBeLessThan(1);
  });
});

test.describe('the audio manager', () => {
  const states = () => page.evaluate(() => heard.contexts.map(({ state }) => state));
  const setVolumes = (changes: object) =>
    page.evaluate((chosen) => studio.setVolumes({ music: 1, effects: 1, muted: false, ...chosen }), changes);
  // Playwright keeps a page visible whatever happens to its window. The benchmark minimises it for real.
  const setHidden = (value: boolean) =>
    page.evaluate((hidden) => {
      Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);

  test.beforeEach(() =>
    page.evaluate(() => {
      Object.assign(window, { heard: { contexts: [], notes: [] } });
      window.AudioContext = class extends AudioContext {
        constructor(options) {
          super(options);
          heard.contexts.push(this);
        }
      };
      window.OscillatorNode = class extends OscillatorNode {
        override start(start: number) {
          heard.notes.push({ hertz: Math.round(this.frequency.value), start });
          super.start(start);
        }
      };
    }),
  );

  test('opens no audio context while muted', async () => {
    await setVolumes({ muted: true });
    await page.evaluate(() => {
      studio.startMusic();
      studio.playSound([studio.note('A4')]);
    });
    expect(await states()).toEqual([]);
  });

  test('is suspended while hidden or muted, and never plays the music twice over', async () => {
    for (const silence of [setHidden, (muted: boolean) => setVolumes({ muted })]) {
      await page.evaluate(() => studio.startMusic());
      await expect.poll(states).toEqual(['running']);
      await silence(true);
      await expect.poll(states).toEqual(['suspended']);
      await page.evaluate(() => studio.playSound([studio.note(1234)]));
      await silence(false);
    }
    const bassNotes = () => page.evaluate(() => heard.notes.filter(({ hertz }) => hertz < 150));
    await expect.poll(async () => (await bassNotes()).length).toBeGreaterThan(1);
    const [first, second] = await bassNotes();
    expect([first!.hertz, second!.hertz]).toEqual([87, 117]);
    expect(second!.start - first!.start).toBeGreaterThan(
      (await page.evaluate(() => studio.WALTZ.barLength)) - 0.001,
    );
    expect(await page.evaluate(() => heard.notes.filter(({ hertz }) => hertz === 1234))).toEqual([]);
  });

  test('never chooses the same sound twice running', async () => {
    const pitches = await page.evaluate(() => {
      const sounds = [300, 400, 500].map((hertz) => [studio.note(hertz)]);
      for (let click = 0; click < 60; click++) {
        performance.now = () => click * 50;
        studio.playOneOf(sounds);
      }
      return heard.notes.map(({ hertz }) => hertz);
    });
    expect(pitches).toHaveLength(60);
    expect(pitches.filter((hertz, index) => hertz === pitches[index - 1])).toEqual([]);
  });

  test('rests the channel for effects between them, while the music plays on', async () => {
    const playEffect = () => page.evaluate(() => studio.playSound([studio.note(1234)]));
    await playEffect();
    await page.evaluate(() => studio.startMusic());
    await expect.poll(states).toEqual(['running', 'running']);
    await expect.poll(states).toEqual(['suspended', 'running']);
    await playEffect();
    await expect.poll(states).toEqual(['running', 'running']);
  });
});
