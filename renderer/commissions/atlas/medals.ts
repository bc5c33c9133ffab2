import { MEDALS } from '../../../shared/commissions/content/rewards';
import { create } from '../../ui/dom';
import { createPicture } from '../../ui/pictures';
import './medals.css';
import { medalUrl } from '../pictures';

/** Three medals in a row, of which those not yet won are shadows. */
export function mountMedals(parent: HTMLElement): (won: number) => void {
  const pictures = MEDALS.map((medal) => createPicture('medals__medal', medalUrl(medal)));
  parent.appendChild(create('span', 'medals')).append(...pictures);
  return (won) =>
    pictures.forEach((picture, index) => picture.classList.toggle('medals__medal--unwon', index >= won));
}
