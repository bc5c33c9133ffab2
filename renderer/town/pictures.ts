import type { BuildingType } from '../../shared/town/content/catalogue';
import type { CandidateView } from '../../shared/town/views/workers';
import { imageUrl } from '../art/drawing';
import { ICONS } from '../art/icons';
import { FRAME, drawBuilding, keyOf, type Look } from '../art/town/building';
import { drawPortrait } from '../art/town/people';
import { drawSign, type Sign } from '../art/town/signs';
import { part } from '../ui/dom';

const THUMBNAIL_MARGIN = 3;

const urls = new Map<string, string>();

function drawnOnce(key: string, draw: () => string): string {
  const url = urls.get(key) ?? imageUrl(draw());
  urls.set(key, url);
  return url;
}

export function buildingUrl(look: Look): string {
  return drawnOnce(keyOf(look), () => drawBuilding(look));
}

/** A building by itself, cropped so that a shed fills its box as well as a tower does. */
export function thumbnailUrl(type: BuildingType, id = 1): string {
  return drawnOnce(keyOf({ type, id }), () => {
    const svg = part(
      new DOMParser().parseFromString(drawBuilding({ type, id }), 'image/svg+xml'),
      'svg',
      SVGSVGElement,
    );
    // Only what is on the page can be measured.
    const top = document.body.appendChild(svg).getBBox().y - THUMBNAIL_MARGIN;
    svg.remove();
    svg.setAttribute('viewBox', `0 ${top} ${FRAME.width} ${FRAME.height - top}`);
    svg.setAttribute('height', `${FRAME.height - top}`);
    return new XMLSerializer().serializeToString(svg);
  });
}

export function portraitUrl({ id, role }: Pick<CandidateView, 'id' | 'role'>): string {
  return drawnOnce(`${id} ${role}`, () => drawPortrait(id, role));
}

export function signUrl(sign: Sign): string {
  return drawnOnce(sign, () => drawSign(sign));
}

/** Gives each `<img data-sign>` and `<img data-icon>` in a block's markup its picture. */
export function hangSigns(root: HTMLElement): HTMLElement {
  for (const image of root.querySelectorAll('img')) {
    const { sign, icon } = image.dataset;
    if (sign) image.src = signUrl(sign as Sign);
    if (icon) image.src = ICONS[icon as keyof typeof ICONS];
  }
  return root;
}
