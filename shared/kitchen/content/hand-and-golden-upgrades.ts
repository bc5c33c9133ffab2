import { msg, type Phrase } from '../../text/phrase';
import type { Effect } from './effects';
import type { Upgrade } from './upgrade';

type Row = [id: string, name: Phrase, needs: Upgrade['needs'], effect: Effect, line: Phrase];

// prettier-ignore
const HAND_ROWS: Row[] = [
  ['floured-hands', msg('Floured Hands'), [50, 'autoClicker'], { kind: 'hand', factor: 2 }, msg('Nothing sticks to you now. I use it for criticism.')],
  ['wrist-flick', msg('The Wrist Flick'), [100, 'autoClicker'], { kind: 'handShare', percent: 2 }, msg('Forty years to learn, and you got it from watching.')],
  ['lucky-mitt', msg('Lucky Mitt'), [175, 'autoClicker'], { kind: 'handShare', percent: 2 }, msg('It has only been on fire twice.')],
  ['bakers-thumb', msg('Baker’s Thumb'), [275, 'autoClicker'], { kind: 'handShare', percent: 3 }, msg('The doctor says it is permanent. It is how I do the holes.')],
  ['conductors-baton', msg('Conductor’s Baton'), [375, 'autoClicker'], { kind: 'handShare', percent: 3 }, msg('It is a breadstick, but the machines don’t know that.')],
  ['gentle-touch', msg('The Gentle Touch'), [475, 'autoClicker'], { kind: 'hand', factor: 2 }, msg('You hardly press at all now. The dough just wants to please you.')],
];

// prettier-ignore
const GOLDEN_ROWS: Row[] = [
  ['open-window', msg('Open Window'), [20, 'glazer'], { kind: 'goldenRate', factor: 1.1 }, msg('The golden ones were bumping against the glass all along.')],
  ['gold-leaf', msg('Gold Leaf'), [35, 'robot'], { kind: 'goldenSize', factor: 1.2 }, msg('It tastes of nothing, at enormous expense.')],
  ['saucer-of-coffee', msg('Saucer of Coffee'), [35, 'orchard'], { kind: 'goldenRate', factor: 1.15 }, msg('Leave it on the step, and don’t look straight at them.')],
  ['velvet-cushion', msg('Velvet Cushion'), [35, 'volcano'], { kind: 'goldenSize', factor: 1.25 }, msg('They stay longer if they are comfortable. So would I.')],
  ['donut-call', msg('Donut Call'), [35, 'portal'], { kind: 'goldenRate', factor: 1.2 }, msg('A low, round sound. You mostly say “o”.')],
  ['golden-hour', msg('Golden Hour'), [35, 'planet'], { kind: 'goldenSize', factor: 1.3 }, msg('With this many sunsets, it is always one somewhere.')],
];

function tiered(kind: 'hand' | 'golden', rows: Row[]): Upgrade[] {
  return rows.map(([id, name, needs, effect, line], index) => ({
    id,
    name,
    line,
    picture: { kind, tier: index + 1 },
    effects: [effect],
    needs,
    markup: 5,
  }));
}

/** For the player who clicks. */
export const HAND_UPGRADES = tiered('hand', HAND_ROWS);

/** For the player who looks in now and then. */
export const GOLDEN_UPGRADES = tiered('golden', GOLDEN_ROWS);
