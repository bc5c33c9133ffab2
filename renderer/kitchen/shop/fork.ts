import type { UpgradeView } from '../../../shared/kitchen/views/types';
import { onPress, part, stamp } from '../../ui/dom';
import { keyedList } from '../../ui/keyed-list';
import { liveDialog, type LiveDialog } from '../../ui/live-dialog';
import { say } from '../../ui/say';
import type { Send } from '../send';
import { forkCard } from './fork-card';
import './fork.css';
import html from './fork.html?raw';

/** Rival upgrades on sale, of which a Kitchen may have only one. The cheaper comes first. */
export type Fork = [UpgradeView, ...UpgradeView[]];

/** Both sides of a fork, as cards. The focus starts on neither, so that no stray key takes a side. */
export function openFork(send: Send): LiveDialog<Fork> {
  return liveDialog<Fork>({ title: say('Choose one'), body: stamp(html), size: 'medium' }, (body, close) => {
    onPress(part(body, '.fork__later'), close);
    return keyedList<UpgradeView>(
      part(body, '.fork__sides'),
      ({ id }) => id,
      ({ id }) =>
        forkCard(id, () => {
          close();
          send({ type: 'buyUpgrade', upgrade: id });
        }),
    );
  });
}
