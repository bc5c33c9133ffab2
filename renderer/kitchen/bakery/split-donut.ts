import type { ScreenRequest } from '../../../shared/game/system-screens';
import { SPLITS, type SplitId } from '../../../shared/kitchen/content/split-donuts';
import { imageUrl } from '../../art/drawing';
import { drawSplitDonut } from '../../art/kitchen/split-donuts';
import { onPress, part, setText, stamp } from '../../ui/dom';
import { keyedList, type Row } from '../../ui/keyed-list';
import { say } from '../../ui/say';
import './split-donut.css';
import html from './split-donut.html?raw';

/** A button for each golden donut that has been caught, and waits for a half to be chosen. */
export function mountSplitDonuts(list: HTMLElement, openScreen: (request: ScreenRequest) => void) {
  function splitDonutRow(split: SplitId): Row<SplitId> {
    const element = stamp(html);
    const button = part(element, 'button');
    const { name } = SPLITS[split];
    part(element, 'img', HTMLImageElement).src = imageUrl(drawSplitDonut(split));
    setText(part(element, '.split-donut__name'), say(name));
    button.ariaLabel = say('Choose a half: {name}', { name });
    onPress(button, () => openScreen({ screen: 'splitDonut', split }));
    return { element, update() {} };
  }

  return keyedList<SplitId>(list, (split) => split, splitDonutRow);
}
