import { STATIONS, type StationId } from '../../../shared/branches/content/stations';
import type { RouteView, TrainView } from '../../../shared/branches/route/view';
import { msg, type Phrase } from '../../../shared/text/phrase';
import { drawCountry, drawLines, drawTrain } from '../../art/branches/twists/railway';
import { imageUrl } from '../../art/drawing';
import { part, setAttribute, stamp } from '../../ui/dom';
import { keyedList } from '../../ui/keyed-list';
import { lendDrawing } from '../../ui/pictures';
import { roveAmong } from '../../ui/roving';
import { say } from '../../ui/say';
import { whenChanged } from '../../ui/when-changed';
import './railway.css';
import html from './railway.html?raw';
import { spotOf, standAt } from './spots';
import { createStation, type Station } from './station';

/** Where the train is drawn until it has a route. */
const SIDING: TrainView = { from: 'junction', to: 'junction', progress: 1 };

export function mountRailway(root: HTMLElement, toggle: (station: StationId) => void) {
  const element = root.appendChild(stamp(html));
  const [stations, train] = [
    part(element, '.railway__stations'),
    part(element, '.railway__train', HTMLImageElement),
  ];
  lendDrawing(element, '--country', drawCountry());
  train.src = imageUrl(drawTrain());
  const showStations = keyedList<Station>(
    stations,
    ({ stall }) => stall.station,
    (each) => createStation(each, toggle),
  );
  const roving = roveAmong(stations, '.station');
  const showLines = whenChanged(({ stops, standing }: Pick<RouteView, 'stops' | 'standing'>) => {
    part(element, '.railway__lines', HTMLImageElement).src = imageUrl(
      drawLines(stops.map(spotOf), standing.map(spotOf)),
    );
  });

  return (view: RouteView): void => {
    // From west to east, which is how the arrow keys then go.
    const stalls = view.stations.toSorted((one, other) => spotOf(one.station).x - spotOf(other.station).x);
    showStations(stalls.map((stall) => ({ stall, view })));
    roving.refresh();
    showLines({ stops: view.stops, standing: view.standing });
    const { from, to, progress } = view.train ?? SIDING;
    const [start, end] = [spotOf(from), spotOf(to)];
    standAt(train, { x: start.x + (end.x - start.x) * progress, y: start.y + (end.y - start.y) * progress });
    train.classList.toggle('railway__train--westbound', progress < 1 && end.x < start.x);
    train.classList.toggle('railway__train--calling', progress === 1);
    setAttribute(train, 'alt', say(describeTrain(view.train)));
  };
}

function describeTrain(train: TrainView | null): Phrase {
  if (!train) return msg('The train is waiting for a route.');
  const station = STATIONS[train.to].name;
  return train.progress < 1
    ? msg('The train is on its way to {station}.', { station })
    : msg('The train is at {station}.', { station });
}
