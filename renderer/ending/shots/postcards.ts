import { SITE_NAMES } from '../../../shared/branches/content/sites';
import { POSTCARDS } from '../../../shared/ending/content/postcards';
import type { ShopRemembered } from '../../../shared/game/ending';
import { asAmount } from '../../../shared/text/phrase';
import { rocket } from '../../art/ending/rocket';
import { drawBackdrop } from '../../art/regulars/settings';
import { settingUrl } from '../../regulars/pictures';
import { create, part, setText, stamp } from '../../ui/dom';
import { setPicture } from '../../ui/pictures';
import { say } from '../../ui/say';
import { addActor, addLayer, addPiece, moveTo, RIGHT, setOnStage, type Mark, type Shot } from '../tableau';
import './postcard.css';
import html from './postcard.html?raw';

const IN_HAND: Mark = { x: 350, y: 394, scale: 1.58 };
const adrift = (index: number): Mark => ({ x: 100 + index * 116, y: 108, scale: 0.5 });
const laidOut = (index: number): Mark => ({ x: 138 + (index % 3) * 208, y: index < 3 ? 204 : 388 });

/** The shops in the order that they were opened. Each floats up when Fred has done with it. */
export const mountPostcards: Shot<'shops'> = (tableau, { shops }) => {
  addLayer(tableau, drawBackdrop(rocket()));
  const list = tableau.appendChild(create('ol', ''));
  const cards = shops.map((shop) => addPiece(list, createPostcard(shop), 196, IN_HAND));
  const fred = addActor(tableau, 'fred', { ...RIGHT, y: 440, x: 812, scale: 0.92 });
  return (moment) => {
    const held = shops.findIndex(({ site }) => site === moment.cue);
    fred.act(moment);
    cards.forEach((card, index) => {
      setOnStage(card, held < 0 || index <= held);
      moveTo(card, held < 0 ? laidOut(index) : index < held ? adrift(index) : IN_HAND);
    });
  };
};

function createPostcard({ site, daysToRibbon, donuts }: ShopRemembered): HTMLElement {
  const card = stamp(html);
  setPicture(part(card, '.postcard__picture', HTMLImageElement), settingUrl(POSTCARDS[site].setting));
  setText(part(card, '.postcard__name'), say(SITE_NAMES[site]));
  setText(
    part(card, '.postcard__ribbon'),
    say('Ribbon won in {days, plural, one {# day} other {# days}}', { days: daysToRibbon }),
  );
  setText(
    part(card, '.postcard__donuts'),
    say('{count, plural, one {# donut} other {# donuts}}', { count: asAmount(donuts) }),
  );
  return card;
}
