import type { MapView } from '../../../shared/branches/view';

import { asAmount, msg, type Phrase } from '../../../shared/text/phrase';
import { onPress, part, setAttribute, setShown, setText, stamp } from '../../ui/dom';
import { setPicture } from '../../ui/pictures';
import { say } from '../../ui/say';
import { tokenUrl } from '../parts/pictures';
import { asGoal, describeRibbon } from '../parts/words';
import './milestone.css';
import html from './milestone.html?raw';

/** The strip under the map: how far this shop has come, and the ways to the rosettes and the ending. */
export function mountMilestone(
  root: HTMLElement,
  { spend, watchEnding }: Record<'spend' | 'watchEnding', () => void>,
): (view: MapView) => void {
  const strip = root.appendChild(stamp(html));
  const find = (name: string) => part(strip, `.milestone__${name}`);
  const meter = part(strip, '.meter');
  setPicture(part(strip, '.milestone__picture', HTMLImageElement), tokenUrl('ribbon'));
  setPicture(part(strip, '.milestone__rosette', HTMLImageElement), tokenUrl('rosette'));
  onPress(find('rosettes'), spend);
  onPress(find('ending'), watchEnding);

  return (view) => {
    const { ribbon, spareRosettes: count, mayRetireForGood, hasEnded } = view;
    setText(find('words'), say(describeRibbon(ribbon)));
    const next = ribbon.isWon ? view.nextBeyond : null;
    setAttribute(meter, 'value', (next ? Number(ribbon.made) / Number(next) : ribbon.progress).toFixed(3));
    setAttribute(
      meter,
      'aria-label',
      next ? say('The way to the next rosette') : say('The way to the ribbon'),
    );
    meter.classList.toggle('meter--gold', ribbon.isWon);
    setText(find('next'), say(describeNext(view)));
    setText(find('spare'), count > 0 ? say('Rosettes: {count} to spend', { count }) : say('Rosettes'));
    find('rosettes').classList.toggle('button--gold', count > 0);
    setShown(find('ending'), mayRetireForGood || hasEnded);
    setText(find('ending'), hasEnded ? say('Watch the ending again') : say('Fred’s last day'));
    find('ending').classList.toggle('button--primary', mayRetireForGood);
  };
}

function describeNext({ ribbon, toEarn, nextBeyond }: MapView): Phrase {
  if (toEarn.ribbon > 0 && nextBeyond) {
    return msg('It earns {count, plural, one {# rosette} other {# rosettes}}, and another comes at {next}.', {
      count: toEarn.ribbon,
      next: asGoal(nextBeyond),
    });
  }
  return nextBeyond
    ? msg('The next rosette: {made} of {next} donuts.', {
        made: asAmount(ribbon.made),
        next: asGoal(nextBeyond),
      })
    : msg('It has earned every rosette for going beyond.');
}
