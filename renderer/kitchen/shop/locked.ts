import type { LockedView } from '../../../shared/kitchen/views/types';
import { msg } from '../../../shared/text/phrase';
import { drawItem, drawUpgrade } from '../../art/kitchen/icons';
import { setShown } from '../../ui/dom';
import { keyedList, type Row } from '../../ui/keyed-list';
import { teaserRow } from '../parts/teaser';
import { upgradeNamed } from '../parts/upgrade-named';
import { asCost } from './advice';

/** Silhouettes of what the shop will have next. */
export function mountLocked(list: HTMLElement): (locked: LockedView[]) => void {
  const showRows = keyedList<LockedView>(list, ({ id }) => id, lockedRow);
  return (locked) => {
    showRows(locked);
    setShown(list, locked.length > 0);
  };
}

function lockedRow(first: LockedView): Row<LockedView> {
  const { element, setHint } =
    first.kind === 'machine'
      ? teaserRow(msg('A new machine'), drawItem(first.id))
      : teaserRow(msg('A new upgrade'), drawUpgrade(upgradeNamed(first.id).picture));
  return {
    element,
    update: (locked) =>
      setHint(locked.kind === 'upgrade' ? locked.hint : asCost({ price: locked.price, affordable: false })),
  };
}
