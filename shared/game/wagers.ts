import { msg } from '../text/phrase';
import { WAGERS, type WagerId } from '../wagers/content/wagers';
import type { WagersContext } from '../wagers/context';
import { wagersErrand } from '../wagers/errand';
import type { Benefit } from './content/benefit';
import type { Emit } from './events';
import type { ReadyItem } from './ready';
import type { Career } from './state';

export function wagersContext({ kitchen }: Career, emit: Emit): WagersContext {
  return { now: kitchen.timePlayed, emit: (event) => emit({ place: 'wagers', event }) };
}

export function prizeBenefit(wager: WagerId): Benefit {
  const { name, prize } = WAGERS[wager];
  return { id: `${wager}-prize`, source: msg('{wager}, a wager won', { wager: name }), kitchen: [prize] };
}

export function checkWagers({ wagers, kitchen }: Career): ReadyItem | null {
  const text = wagers && wagersErrand(wagers, kitchen.timePlayed);
  return text && { id: 'wagers', place: 'kitchen', opens: { screen: 'wagers' }, text };
}
