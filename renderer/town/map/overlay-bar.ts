import type { Lot } from '../../../shared/town/lots';
import { create, onPress, part, setAttribute, setShown, setText, stamp } from '../../ui/dom';
import { createPicture } from '../../ui/pictures';
import { say } from '../../ui/say';
import { onShortcut } from '../../ui/shortcuts';
import { attachTip } from '../../ui/tip';
import { signUrl } from '../pictures';
import './overlay-bar.css';
import html from './overlay-bar.html?raw';
import { OVERLAYS, type OverlayId, type Reading } from './overlays';
import type { Scene } from './scene';

const IDS = Object.keys(OVERLAYS) as OverlayId[];
/** A smaller town is taken in at a glance, and a new player has enough to look at. */
const BUILDINGS_BEFORE_OVERLAYS = 6;

/** A button for each overlay, of which at most one is on. O goes through them in turn. */
export function mountOverlayBar(parent: HTMLElement, onChange: () => void) {
  const root = parent.appendChild(stamp(html));
  let chosen: OverlayId | undefined;
  let offered: OverlayId[] = [];

  function choose(id: OverlayId | undefined): void {
    chosen = id;
    onChange();
  }

  const buttons = IDS.map((id) => {
    const { name, sign } = OVERLAYS[id];
    const button = part(root, '.overlay-bar__buttons').appendChild(
      create('button', 'button overlay-bar__button'),
    );
    button.type = 'button';
    button.ariaLabel = say(name);
    button.append(createPicture('', signUrl(sign)));
    attachTip(button, () => ({ lines: [say(name)] }));
    onPress(button, () => choose(id === chosen ? undefined : id));
    return { id, button };
  });
  onShortcut('o', root, () => choose(offered[chosen ? offered.indexOf(chosen) + 1 : 0]));

  /** Answers with what the chosen overlay makes of the scene. */
  return (scene: Scene, { focus, atHome }: { focus: Lot | null; atHome: boolean }): Reading | null => {
    offered = IDS.filter(
      (id) =>
        scene.built.length >= BUILDINGS_BEFORE_OVERLAYS &&
        (atHome || !('ownTownOnly' in OVERLAYS[id])) &&
        (id !== 'districts' || scene.districts !== undefined),
    );
    if (chosen && !offered.includes(chosen)) chosen = undefined;
    setShown(root, offered.length > 0);
    for (const { id, button } of buttons) {
      setShown(button, offered.includes(id));
      setAttribute(button, 'aria-pressed', id === chosen);
    }
    const reading = chosen ? OVERLAYS[chosen].read(scene, focus) : null;
    setText(part(root, '.overlay-bar__caption'), reading ? say(reading.caption) : '');
    return reading;
  };
}
