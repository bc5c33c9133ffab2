import { VALES, type CommissionId } from '../../../shared/commissions/content/vales';
import type { CommissionsView } from '../../../shared/commissions/view';
import { part, setShown, stamp } from '../../ui/dom';
import { setPicture } from '../../ui/pictures';
import { ARROW_STEPS } from '../../ui/roving';
import { atlasUrl } from '../pictures';
import './atlas.css';
import html from './atlas.html?raw';
import { mountVale } from './vale';

/** Every vale and village, with the medals won. */
export function mountAtlas(parent: HTMLElement, enter: (village: CommissionId) => void) {
  const root = parent.appendChild(stamp(html));
  const sheet = part(root, '.atlas__sheet');
  const vales = VALES.map((vale) => mountVale(sheet, vale, enter));

  // The arrows follow the road.
  root.addEventListener('keydown', (event) => {
    const step = ARROW_STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    const villages = [...root.querySelectorAll<HTMLElement>('.village')];
    villages[villages.findIndex((village) => village === event.target) + step]?.focus();
  });

  return {
    update(view: CommissionsView | null): void {
      setShown(root, view !== null);
      if (!view) return;
      setPicture(part(root, '.atlas__land', HTMLImageElement), atlasUrl());
      for (const draw of vales) draw(view);
    },
    focus: (village: CommissionId) => part(root, `[data-village="${village}"]`).focus(),
  };
}
