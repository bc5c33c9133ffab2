import { msg } from '../../shared/text/phrase';
import type { WagersView } from '../../shared/wagers/view';
import { playSound } from '../audio/audio';
import { puff } from '../audio/sound';
import type { SystemScreen } from '../ui/system-screen';
import { mountShed } from './shed';
import './wagers.css';
import { mountWall } from './wall';

/** A crate set down on floorboards. */
const DELIVERED = [puff(420, { glideTo: 200, length: 0.07, volume: 0.35 })];
const LEAST_MS_BETWEEN_CRATES = 150;

export const WAGERS_SCREEN: SystemScreen<'wagers'> = {
  title: msg('Wagers'),
  size: 'full',
  mount(body, { ask }) {
    body.className = 'wagers';
    let latest: WagersView | undefined;
    let isBrowsing = false;
    let showing: typeof wall | typeof shed | undefined;
    let heardAt = -Infinity;
    const wall = mountWall(body, () => turnPage(false));
    const shed = mountShed(body, {
      browse: () => turnPage(true),
      chooseBulk: (bulk) => ask({ screen: 'wagers', bulk }),
    });

    function turnPage(toWall: boolean): void {
      isBrowsing = toWall;
      if (latest) update(latest);
    }

    function update(view: WagersView): void {
      latest = view;
      const page = view.shed && !isBrowsing ? shed : wall;
      wall.element.hidden = page !== wall;
      shed.element.hidden = page !== shed;
      page.update(view);
      if (showing && showing !== page) page.focus();
      showing = page;
    }

    return {
      update,
      react({ place, event }) {
        if (place !== 'wagers' || event.type !== 'delivered') return;
        if (performance.now() - heardAt < LEAST_MS_BETWEEN_CRATES) return;
        heardAt = performance.now();
        playSound(DELIVERED);
      },
    };
  },
};
