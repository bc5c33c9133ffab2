import type { DistrictsView } from '../../shared/districts/view';
import type { ProducerId } from '../../shared/kitchen/content/items';
import { FAMILIES, type Family } from '../../shared/town/content/building';
import { showBonus } from '../town/words';
import { part, setText, stamp } from '../ui/dom';
import { itemUrl } from '../ui/items';
import { keyedList } from '../ui/keyed-list';
import { createPicture, setPicture } from '../ui/pictures';
import { say } from '../ui/say';
import './family-tab.css';
import html from './family-tab.html?raw';
import { swatchUrl } from './pictures';

/** A family at a glance: its machines, how much faster it makes them, and how much of the Kitchen they are. */
export function createFamilyTab(family: Family) {
  const element = stamp(html);
  const find = (name: string) => part(element, `.family-tab__${name}`);
  element.id = `districts-${family}`;
  element.dataset.tab = family;
  setPicture(part(element, '.family-tab__swatch', HTMLImageElement), swatchUrl(family));
  setText(find('name'), say(FAMILIES[family].name));
  const drawMachines = keyedList<ProducerId>(
    find('machines'),
    (id) => id,
    (id) => ({ element: createPicture('family-tab__machine', itemUrl(id)), update() {} }),
  );

  function update({ families }: DistrictsView): void {
    const { producers = [], percent = 0, share = 0 } = families.find((one) => one.family === family) ?? {};
    drawMachines(producers);
    setText(find('percent'), showBonus(percent));
    setText(find('share'), say('{percent}% of your donuts', { percent: Math.round(share * 100) }));
  }

  return { element, update };
}
