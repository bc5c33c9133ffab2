import { formatDuration } from '../../../shared/basics/format';
import { BOOSTS, FILLINGS, type BoostId } from '../../../shared/kitchen/content/golden';
import type { BoostView } from '../../../shared/kitchen/views/types';
import { part, setText, stamp } from '../../ui/dom';
import type { Row } from '../../ui/keyed-list';
import { say } from '../../ui/say';
import './boost.css';
import html from './boost.html?raw';

export function describeBoost(id: BoostId): string {
  const { lifts, factor } = BOOSTS[id];
  return `${lifts === 'hand' ? 'Your clicks' : 'Everything'} ×${factor}`;
}

/** A golden donut's bonus, counting down. */
export function boostRow({ id }: BoostView): Row<BoostView> {
  const element = stamp(html);
  const time = part(element, '.boost__time');
  setText(part(element, '.boost__name'), say(FILLINGS[id].name));
  setText(part(element, '.boost__effect'), describeBoost(id));
  return { element, update: ({ secondsLeft }) => setText(time, formatDuration(secondsLeft)) };
}
