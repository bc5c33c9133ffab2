import type { MenuItem } from './content/menu-items';
import { CHAIN } from './content/ordinary-day';
import type { CafeEvent } from './events';
import type { ShiftInPlay } from './shift-in-play';

type Ending = Extract<CafeEvent, { type: 'chainEnded' }>['by'];

/** Adds a dish that was served at the top score. Returns whether that has earned a cheer. */
export function addToChain({ shift, rules }: ShiftInPlay, dish: MenuItem): boolean {
  const { tally } = shift;
  const before = tally.chain ?? 0;
  const links = before + (before > 0 && shift.lately?.at(-1) === dish ? CHAIN.linksForRepeat : 1);
  const passes = (every: number) => Math.floor(links / every) > Math.floor(before / every);
  tally.chain = links;
  tally.bestChain = Math.max(tally.bestChain ?? 0, links);
  if (passes(CHAIN.tipEvery)) {
    const tip = Math.min(CHAIN.largestTip, Math.floor(links / CHAIN.tipEvery));
    tally.chainTips = (tally.chainTips ?? 0) + tip;
  }
  return rules.cheerEveryLinks > 0 && passes(rules.cheerEveryLinks);
}

export function endChain({ shift: { tally }, context }: ShiftInPlay, by: Ending): void {
  if (!tally.chain) return;
  context.emit({ type: 'chainEnded', links: tally.chain, by });
  tally.chain = 0;
}

/** Those still listening to the busker have yet to order, and are left to it. */
export function cheer({ shift, context }: ShiftInPlay): void {
  const waiting = shift.customers.filter(({ phase, listening }) => phase === 'waiting' && !listening);
  for (const customer of waiting) customer.steps = 0;
  context.emit({ type: 'cheered' });
}
