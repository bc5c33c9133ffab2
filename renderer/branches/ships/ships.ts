import type { ShipsView } from '../../../shared/branches/ships/view';
import { msg, type Phrase } from '../../../shared/text/phrase';
import { create } from '../../ui/dom';
import { asWait } from '../../ui/durations';
import type { SystemScreen } from '../../ui/system-screen';
import { mountBriefing } from '../twists/briefing';
import { pressByShortcut } from '../twists/keys';
import '../twists/twist-room.css';
import { mountOrderBoard } from './order-board';
import { mountQuay } from './quay';
import './ships.css';
import { mountWarehouse } from './warehouse';

/** A share of all production that Fred warns of. */
const HEAVY_TOLL = 0.3;

export const SHIPS_SCREEN: SystemScreen<'ships'> = {
  title: msg('Ships'),
  size: 'full',
  mount(body) {
    body.className = 'twist-room ships';
    const brief = mountBriefing(body, 'ships', () =>
      msg('What the cargo multiplies all production by, once every ship is home.'),
    );
    const showBoard = mountOrderBoard(body);
    const scene = body.appendChild(create('div', 'twist-room__scene ships__scene artwork'));
    const [showQuay, showWarehouse] = [mountQuay(scene), mountWarehouse(scene)];
    pressByShortcut(body);

    return {
      update(view) {
        brief({ ...view, prompt: promptFor(view) });
        showBoard(view);
        showQuay(view);
        showWarehouse(view);
      },
    };
  },
};

function promptFor({ board, voyages, freeBerths, warehouse }: ShipsView): Phrase {
  if (board.length === 0) return msg('The warehouse has no room for more. I have been sleeping on the silk.');
  if (freeBerths === 0)
    return msg('Every ship is out. The first is home in {time}, and unloads by itself.', {
      time: asWait(Math.min(...voyages.map(({ secondsLeft }) => secondsLeft))),
    });
  if (board.every(({ toll }) => toll > HEAVY_TOLL))
    return msg(
      'These would take a lot from so small a Kitchen. They will wait, and cost less once you have more kinds of machine.',
    );
  return warehouse.every(({ crates, coming }) => crates + coming === 0)
    ? msg(
        'Start with an order that takes only a little. No ship has ever sunk, and cargo stays even when I retire.',
      )
    : msg('A berth is free. Send an order, and the other captains will post new ones.');
}
