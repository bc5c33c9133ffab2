import { LINE } from '../../../shared/branches/content/stations';
import type { RouteView } from '../../../shared/branches/route/view';
import { part, setText, stamp } from '../../ui/dom';
import { asWait } from '../../ui/durations';
import { keyedList } from '../../ui/keyed-list';
import { say } from '../../ui/say';
import { dragBetweenSpots } from '../twists/drag';
import './itinerary.css';
import html from './itinerary.html?raw';
import { stationUrl } from './pictures';
import { createTicket, type Changes, type Ticket } from './ticket';

export function mountItinerary(root: HTMLElement, changes: Changes): (view: RouteView) => void {
  const element = root.appendChild(stamp(html));
  const [list, more] = [part(element, '.itinerary__stops'), part(element, '.itinerary__more')];
  const showTickets = keyedList<Ticket>(
    list,
    ({ stall }) => stall.station,
    (each) => createTicket(each, changes),
  );
  let shown: RouteView['stops'] = [];
  dragBetweenSpots(list, {
    pictureAt(spot) {
      const station = shown[Number(spot)];
      return station ? stationUrl(station) : null;
    },
    drop(from, to) {
      const station = shown[Number(from)];
      if (station) changes.move(station, Number(to) - Number(from));
    },
  });

  return ({ stops, stations, travelSeconds }) => {
    shown = stops;
    const hadFocus = list.contains(document.activeElement);
    showTickets(
      stops.flatMap((stop, place) =>
        stations
          .filter(({ station }) => station === stop)
          .map((stall) => ({ stall, place, isLast: place === stops.length - 1 })),
      ),
    );
    setText(more, sayRoomAfter(stops.length));
    setText(
      part(element, '.itinerary__travel'),
      stops.length > 1 ? say('{time} of travel a lap', { time: asWait(travelSeconds) }) : '',
    );
    if (hadFocus && stops.length === 0) more.focus();
  };
}

function sayRoomAfter(stops: number): string {
  const [missing, room] = [LINE.fewestStops - stops, LINE.mostStops - stops];
  if (missing > 0)
    return say(
      'Choose {missing, plural, one {# more station} other {# more stations}} on the chart. A sign shows the favoured machine, its share of production, and the ware.',
      { missing },
    );
  return room > 0 ? say('Room for {room, plural, one {# more stop} other {# more stops}}', { room }) : '';
}
