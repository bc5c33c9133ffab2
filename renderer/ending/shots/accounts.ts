import type { Figures } from '../../../shared/game/ending';
import { msg, msgFor, type Phrase } from '../../../shared/text/phrase';
import { partyByCandlelight } from '../../art/ending/party';
import { drawBackdrop } from '../../art/regulars/settings';
import { create } from '../../ui/dom';
import { showAmount } from '../../ui/numbers';
import { say } from '../../ui/say';
import { addActor, addLayer, addPiece, LEFT, RIGHT, type Shot } from '../tableau';
import './accounts.css';

const ENTRIES: [figure: keyof Figures, name: Phrase][] = [
  ['days', msg('Days in business')],
  ['clicks', msgFor('a total in Stats', 'Clicks')],
  ['goldenDonuts', msg('Golden donuts caught')],
  ['retirements', msg('Leaving parties')],
  ['wagers', msg('Wagers won')],
  ['shifts', msg('Shifts that you served')],
  ['managerShifts', msg('Shifts left to the manager')],
  ['chapters', msg('Chapters read')],
  ['prestige', msg('The Town’s prestige')],
  ['achievements', msg('Achievements earned')],
  ['donuts', msg('Donuts ever made')],
];

/** Mr Sterling's ledger. He does not enter a nought. */
export const mountAccounts: Shot<'accounts'> = (tableau, { figures }) => {
  addLayer(tableau, drawBackdrop(partyByCandlelight()));
  const actors = [
    addActor(tableau, 'banker', { ...LEFT, x: 140 }),
    addActor(tableau, 'fred', { ...RIGHT, x: 824 }),
  ];
  const ledger = addPiece(tableau, create('section', 'accounts'), 400, { x: 480, y: 398 });
  ledger.append(create('h3', 'accounts__title', say('Closing figures')));
  const list = ledger.appendChild(create('dl', 'accounts__entries'));
  for (const [figure, name] of ENTRIES.filter(([shown]) => figures[shown] !== 0)) {
    const entry = list.appendChild(create('div', 'accounts__entry'));
    entry.append(create('dt', '', say(name)), create('dd', 'accounts__figure', showAmount(figures[figure])));
  }
  return (moment) => actors.forEach(({ act }) => act(moment));
};
