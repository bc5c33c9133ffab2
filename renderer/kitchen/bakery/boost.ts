import { BOOSTS, FILLINGS, type BoostId } from '../../../shared/kitchen/content/golden';
import type { BoostView } from '../../../shared/kitchen/views/types';
import { asDuration, msg, type Phrase } from '../../../shared/text/phrase';
import { part, setText, stamp } from '../../ui/dom';
import type { Row } from '../../ui/keyed-list';
import { say } from '../../ui/say';
import './boost.css';
import html from './boost.html?raw';

function describeBoost(id: BoostId): Phrase {
  const { lifts, factor } = BOOSTS[id];
  return lifts === 'hand'
    ? msg('Your clicks ×{factor}', { factor })
    : msg('Everything ×{factor}', { factor });
}

/** A golden donut's bonus, counting down. */
export function boostRow({ id }: BoostView): Row<BoostView> {
  const element = stamp(html);
  const time = part(element, '.boost__time');
  setText(part(element, '.boost__name'), say(FILLINGS[id].name));
  setText(part(element, '.boost__effect'), say(describeBoost(id)));
  return { element, update: ({ secondsLeft }) => setText(time, say(asDuration(secondsLeft))) };
}
