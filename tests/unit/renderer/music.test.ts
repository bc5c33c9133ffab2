import { expect, test } from 'vitest';
import type { Music } from '../../../renderer/audio/music';
import { REPERTOIRE } from '../../../renderer/audio/repertoire';
import { WALTZ } from '../../../renderer/audio/waltz';
import { BRANCH_IDS, SITE_IDS } from '../../../shared/branches/content/sites';

const barsOf = (piece: Music) => Array.from({ length: piece.barsInLoop }, (_, count) => piece.bar(count));

/** What the synthesiser pays for: oscillators made each second, and how many run at once. A bell is two. */
function workOf(piece: Music) {
  const parts = barsOf(piece).flat();
  const bells = parts.filter(({ voice }) => voice === 'bell');
  const seconds = piece.barsInLoop * piece.barLength;
  const lengths = [...parts.map(({ length }) => length), ...bells.map(({ length }) => length / 4)];
  return { made: lengths.length / seconds, running: lengths.reduce((sum, length) => sum + length) / seconds };
}

test.each(BRANCH_IDS)('the music at %s asks no more of the synthesiser than the waltz', async (site) => {
  const work = workOf(await REPERTOIRE[site]());
  expect(work.made).toBeLessThanOrEqual(workOf(WALTZ).made);
  expect(work.running).toBeLessThanOrEqual(workOf(WALTZ).running);
});

test.each(SITE_IDS)(
  'the music at %s lasts four minutes, with every note begun in its own bar',
  async (site) => {
    const piece = await REPERTOIRE[site]();
    expect(piece.barsInLoop * piece.barLength).toBeGreaterThan(240);
    expect(
      barsOf(piece)
        .flat()
        .filter(({ at }) => at >= piece.barLength),
    ).toEqual([]);
  },
);
