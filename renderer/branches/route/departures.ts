import { STATIONS } from '../../../shared/branches/content/stations';
import type { RouteView } from '../../../shared/branches/route/view';
import { msgFor } from '../../../shared/text/phrase';
import { create, part, setShown, setText, stamp } from '../../ui/dom';
import { asWait } from '../../ui/durations';
import { keyedList, type Row } from '../../ui/keyed-list';
import { say } from '../../ui/say';
import './departures.css';
import html from './departures.html?raw';

type Call = RouteView['timetable'][number] & { place: number };

export function mountDepartures(root: HTMLElement): (view: RouteView) => void {
  const element = root.appendChild(stamp(html));
  const showCalls = keyedList<Call>(part(element, '.departures__calls'), ({ place }) => place, createCall);
  return ({ timetable }) => {
    showCalls(timetable.map((call, place) => ({ ...call, place })));
    setShown(part(element, '.departures__none'), timetable.length === 0);
  };
}

function createCall(): Row<Call> {
  const element = create('li', 'departures__call');
  const [when, where, what] = [create('span', ''), create('span', ''), create('span', 'departures__purpose')];
  element.append(when, where, what);
  return {
    element,
    update({ station, startsIn, endsIn, buys }) {
      element.classList.toggle('departures__call--now', startsIn === 0);
      setText(
        when,
        startsIn > 0
          ? say('In {time}', { time: asWait(startsIn) })
          : say('{time} left', { time: asWait(endsIn) }),
      );
      setText(where, say(STATIONS[station].name));
      setText(
        what,
        say(buys ? msgFor('what a call is for', 'Ware') : msgFor('what a call is for', 'Favour')),
      );
    },
  };
}
