import { STATIONS, type StationId } from '../../../shared/branches/content/stations';
import type { RouteView } from '../../../shared/branches/route/view';
import { asPercentFigure } from '../../kitchen/parts/wording';
import { onPress, part, setAttribute, setText, stamp } from '../../ui/dom';
import type { Row } from '../../ui/keyed-list';
import { showAmount } from '../../ui/numbers';
import { setPicture } from '../../ui/pictures';
import { say } from '../../ui/say';
import { attachTip } from '../../ui/tip';
import { machineRow } from '../twists/machine-row';
import { stationUrl, wareUrl } from './pictures';
import { spotOf, standAt } from './spots';
import './station.css';
import html from './station.html?raw';
import { describeStall, shareFavoured, type StallView } from './words';

export interface Station {
  stall: StallView;
  view: RouteView;
}

export function createStation(first: Station, toggle: (station: StationId) => void): Row<Station> {
  const { station } = first.stall;
  const element = stamp(html);
  const name = say(STATIONS[station].name);
  const showFavours = machineRow(part(element, '.station__favours'), 'station__thing');
  const showWareFor = machineRow(part(element, '.station__ware-for'), 'station__thing station__thing--small');
  let latest = first;
  standAt(element, spotOf(station));
  part(element, '.station__picture', HTMLImageElement).src = stationUrl(station);
  setText(part(element, '.station__name'), name);
  onPress(element, () => toggle(station));
  const lines = () => describeStall(latest.stall, latest.view).map((line) => say(line));
  attachTip(element, () => ({ title: name, lines: lines() }), 'bottom');

  return {
    element,
    update({ stall, view }) {
      latest = { stall, view };
      const place = view.stops.indexOf(station);
      setAttribute(element, 'aria-pressed', place >= 0);
      setText(part(element, '.station__number'), place >= 0 ? showAmount(place + 1) : '');
      setText(
        part(element, '.station__share'),
        say('{percent}%', { percent: asPercentFigure(shareFavoured(stall, view)) }),
      );
      setPicture(part(element, '.station__wares > img', HTMLImageElement), wareUrl(stall.ware));
      element.classList.toggle('station--bought', stall.isBought);
      showFavours(stall.favours);
      showWareFor(stall.wareFor);
    },
  };
}
