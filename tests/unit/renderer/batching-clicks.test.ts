import { expect, it, vi } from 'vitest';
import { batchingClicks } from '../../../renderer/kitchen/send';
import { kitchenActionSchema } from '../../../shared/kitchen/actions';

function slowMain() {
  const sent = [];
  const answers = [];
  const receive = (action) => void sent.push(kitchenActionSchema.parse(action));
  const send = batchingClicks({
    send: receive,
    attempt(action) {
      receive(action);
      return new Promise((resolve) => answers.push(resolve));
    },
  });
  const click = (times) => Array.from({ length: times }, () => send({ type: 'click' }));
  return { sent, answers, send, click };
}

it('sends a flood of clicks in a few batches, and loses none', async () => {
  const { sent, answers, click } = slowMain();
  click(250);
  expect(sent.map(({ times }) => times)).toEqual([1, 1, 1, 1, 1, 1, 1, 1, 100, 100]);
  answers[0]({ ok: true });
  await vi.waitFor(() => expect(sent.at(-1).times).toBe(42));
});

it('sends held clicks ahead of the purchase that they pay for', () => {
  const { sent, send, click } = slowMain();
  click(10);
  send({ type: 'buy', item: 'multiplier' });
  expect(sent.slice(-2)).toEqual([
    { type: 'click', times: 2 },
    { type: 'buy', item: 'multiplier' },
  ]);
});
