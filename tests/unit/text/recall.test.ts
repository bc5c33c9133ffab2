import { expect, it, vi } from 'vitest';
import { ENGLISH } from '../../../shared/text/language';
import { asAmount } from '../../../shared/text/phrase';
import { withRecall } from '../../../shared/text/recall';
import { createSpeaker } from '../../../shared/text/speaker';

it('forms words once, and again for other values or another notation', () => {
  let notation = 'words';
  const { say } = createSpeaker(
    () => ENGLISH,
    () => notation,
  );
  const form = vi.fn(say);
  const recall = withRecall(form, () => notation);
  const rate = (donuts) => recall('{rate} a second', { rate: asAmount(donuts) });

  expect([rate('2e9'), rate('2e9'), rate('3e9')]).toEqual(
    ['2e9', '2e9', '3e9'].map((donuts) => say('{rate} a second', { rate: asAmount(donuts) })),
  );
  expect(form).toHaveBeenCalledTimes(2);
  notation = 'scientific';
  expect(rate('2e9')).toMatch(/e9 a second$/);
});
