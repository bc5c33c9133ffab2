import type { CharacterId } from '../../../shared/cafe/content/characters';
import { GUESTS } from '../../../shared/ending/content/farewells';
import { drawConfetti, drawPartyTable, party } from '../../art/ending/party';
import { drawBackdrop } from '../../art/regulars/settings';
import { portraitUrl } from '../../regulars/faces';
import { create } from '../../ui/dom';
import { createPresent } from '../present';
import {
  addActor,
  addLayer,
  addPiece,
  LEFT,
  moveTo,
  RIGHT,
  setOnStage,
  type Mark,
  type Shot,
} from '../tableau';
import './party.css';

/** Along the table, from left to right. */
const SEATS: (CharacterId | 'fred')[] = [
  'bear',
  'constable',
  'gardener',
  'child',
  'fred',
  'granny',
  'captain',
  'painter',
  'banker',
];
const HELD_OUT: Mark = { x: 484, y: 392 };

function seatOf(who: CharacterId | 'fred'): Mark {
  const seat = SEATS.indexOf(who);
  return { x: 92 + seat * 97, y: 322, scale: seat % 2 ? 0.54 : 0.6 };
}

/** Everyone stands behind the table. Each in turn comes round it to Fred, and their present is left on it. */
export const mountParty: Shot<'party'> = (tableau) => {
  addLayer(tableau, drawBackdrop(party()));
  const company = SEATS.map((who, seat) => {
    const actor = addActor(tableau, who, seatOf(who));
    actor.picture.classList.add(seat % 2 ? 'party__near' : 'party__far');
    return { who, ...actor };
  });
  addLayer(tableau, drawPartyTable(), 'party__table');
  const presents = GUESTS.map((who) => addPiece(tableau, createPresent(who), 200, HELD_OUT));
  tableau.append(create('div', 'tableau__layer party__shade'));
  addLayer(tableau, drawConfetti(), 'party__confetti');

  return (moment) => {
    const { cue } = moment;
    const turn = cue === 'all' ? -1 : GUESTS.indexOf(cue);
    for (const { who, picture, act } of company) {
      const isOut = who === cue || (who === 'fred' && cue !== 'all');
      const isCheering = cue === 'all' && who !== 'fred';
      act(moment, isCheering ? () => portraitUrl(who, 'happy') : undefined);
      picture.classList.toggle('party__out', isOut);
      moveTo(picture, isOut ? (who === 'fred' ? RIGHT : LEFT) : seatOf(who));
    }
    presents.forEach((present, index) => {
      setOnStage(present, index <= turn);
      present.classList.toggle('party__out', index >= turn);
      present.classList.toggle('party__on-table', index < turn);
      moveTo(present, index < turn ? { x: 320 + index * 54, y: 352, scale: 0.27 } : HELD_OUT);
    });
  };
};
