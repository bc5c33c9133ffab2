import { isTextField, topDialog } from '../ui/dom';
import { nameOfKey } from '../ui/key-names';
import { onShortcuts } from '../ui/shortcuts';
import type { Controls } from './controls';
import type { Finder } from './find/finder';
import { afterKey, buildingForKeys } from './gestures';
import type { TownMap } from './map/town-map';
import type { Situation } from './mode';

interface Parts {
  controls: Controls;
  map: TownMap;
  finder: Finder;
  situation: () => Situation;
}

/** The Town's keys, which work from any control of `root`. */
export function followKeys(root: HTMLElement, { controls, map, finder, situation }: Parts): void {
  const isAtHome = () => situation().mode.doing !== 'visiting';

  onShortcuts(root, (key, event) => {
    const now = situation();
    const id = buildingForKeys(now, map.focusedLot());
    const mode = afterKey(now.mode, key, id);
    const openers: Record<string, (() => void) | undefined> = {
      b: () => controls.open('shop'),
      w: () => controls.open('workers'),
      f: () => finder.open(),
      r: () => id !== undefined && controls.replace(id),
    };
    const open = isAtHome() && openers[key];
    // Or the letter would be typed into the search box that it leads to.
    if (open) event.preventDefault();
    if (mode) controls.enter(mode);
    else if (open) open();
    else if (key === 'escape' && finder.isOpen()) finder.finish();
    else map.zoomByKey(key);
  });

  document.addEventListener('keydown', (event) => {
    const { ctrlKey, metaKey, altKey, shiftKey, repeat, target } = event;
    if (!(ctrlKey || metaKey) || altKey || shiftKey || repeat || !root.checkVisibility() || !isAtHome())
      return;
    const [key, dialog] = [nameOfKey(event), topDialog()];
    // Seats are changed among the workers, so they can be undone there. Text has an undo of its own.
    const mayUndo = !isTextField(target) && (!dialog || dialog.querySelector('.workers'));
    if (key === 'z' && mayUndo) controls.send({ type: 'undo' });
    else if (key === 'f' && !dialog) finder.open();
    else return;
    event.preventDefault();
  });
}
