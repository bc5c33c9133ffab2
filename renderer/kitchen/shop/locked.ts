import type { LockedView } from '../../../shared/kitchen/views/types';
import { drawItem, drawUpgrade } from '../../art/kitchen/icons';
import { setShown } from '../../ui/dom';
import { keyedList, type Row } from '../../ui/keyed-list';
import { say } from '../../ui/say';
import { showCost } from './advice';
import { teaserRow } from '../parts/teaser';
import { upgradeNamed } from './upgrade';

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
      ? teaserRow('A new machine', drawItem(first.id))
      : teaserRow('A new upgrade', drawUpgrade(upgradeNamed(first.id).picture));
  return {
    element,
    update: (locked) =>
      setHint(
        locked.kind === 'upgrade' ? say(locked.hint) : showCost({ price: locked.price, affordable: false }),
      ),
  };
}
