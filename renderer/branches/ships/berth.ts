import type { ShipsView } from '../../../shared/branches/ships/view';
import { part, setText, stamp } from '../../ui/dom';
import { asWait, HOUR_IN_SECONDS } from '../../ui/durations';
import type { Row } from '../../ui/keyed-list';
import { setPicture } from '../../ui/pictures';
import { say } from '../../ui/say';
import './berth.css';
import html from './berth.html?raw';
import { jettyUrl, shipUrl } from './pictures';
import { cargoOf, loadOf } from './words';

/** How far out a ship is drawn as soon as it sails, so that it is seen to go. */
const OFFING = 0.25;

export interface Berth {
  place: number;
  voyage: ShipsView['voyages'][number] | undefined;
}

export function createBerth({ place }: Berth): Row<Berth> {
  const element = stamp(html);
  part(element, '.berth__jetty', HTMLImageElement).src = jettyUrl();
  return {
    element,
    update({ voyage }) {
      const done = voyage ? 1 - voyage.secondsLeft / (voyage.hours * HOUR_IN_SECONDS) : 0;
      const out = voyage ? OFFING + (1 - OFFING) * (1 - Math.abs(2 * done - 1)) : 0;
      element.style.setProperty('--out', out.toFixed(2));
      element.classList.toggle('berth--free', !voyage);
      element.classList.toggle('berth--homeward', done > 0.5);
      setPicture(part(element, '.berth__ship', HTMLImageElement), shipUrl(place, voyage?.good ?? null));
      setText(part(element, '.berth__cargo'), voyage ? say(cargoOf(voyage)) : say('Ready to sail'));
      setText(part(element, '.berth__load'), voyage ? say(loadOf(voyage)) : say('Waiting for an order'));
      setText(
        part(element, '.berth__time'),
        voyage ? say('Home in {time}', { time: asWait(voyage.secondsLeft) }) : '',
      );
    },
  };
}
