import type { UpgradeView } from '../../../shared/kitchen/views/types';
import { asList, msgFor } from '../../../shared/text/phrase';
import { imageUrl } from '../../art/drawing';
import { drawUpgrade } from '../../art/kitchen/icons';
import { create, onPress, part, setAttribute, setShown, setText, stamp } from '../../ui/dom';
import type { Row } from '../../ui/keyed-list';
import type { LiveDialog } from '../../ui/live-dialog';
import { showBriefly } from '../../ui/numbers';
import { createPicture } from '../../ui/pictures';
import { say } from '../../ui/say';
import { upgradeNamed } from '../parts/upgrade-named';
import type { Send } from '../send';
import { showWait } from './advice';
import { openFork, type Fork } from './fork';
import './fork-tile.css';
import html from './fork-tile.html?raw';

/** A fork in the tray. Pressing it buys nothing: it lays out both sides to choose between. */
export function forkTile(first: Fork, send: Send): Row<Fork> {
  const element = stamp(html);
  const button = part(element, '.fork-tile');
  const find = (name: string) => part(element, `.fork-tile__${name}`);
  const [price, wait, best] = [find('price'), find('wait'), find('best')];
  const names = asList(
    first.map(({ id }) => upgradeNamed(id).name),
    'or',
  );
  let latest = first;
  let dialog: LiveDialog<Fork> | undefined;

  find('sides').append(...first.map(createSide));
  onPress(button, () => {
    dialog = openFork(send);
    dialog.update(latest);
  });

  return {
    element,
    remove: () => dialog?.close(),
    update(sides) {
      latest = sides;
      const [cheaper] = sides;
      const isBest = sides.some(({ advice }) => advice?.best);
      button.classList.toggle('for-sale--dear', !cheaper.affordable);
      setText(price, showBriefly(cheaper.price, { round: cheaper.affordable ? 'down' : 'up' }));
      setText(
        wait,
        cheaper.affordable ? say(msgFor('between two rival upgrades', 'Choose')) : showWait(cheaper.advice),
      );
      setAttribute(
        button,
        'aria-label',
        isBest ? say('Choose {names}. Best buy', { names }) : say('Choose {names}', { names }),
      );
      setShown(best, isBest);
      dialog?.update(sides);
    },
  };
}

function createSide({ id }: UpgradeView): HTMLElement {
  const { name, picture } = upgradeNamed(id);
  const side = create('span', 'fork-tile__side');
  side.append(
    createPicture('fork-tile__picture for-sale__picture', imageUrl(drawUpgrade(picture))),
    create('span', '', say(name)),
  );
  return side;
}
