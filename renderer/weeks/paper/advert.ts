import { msg, type Phrase } from '../../../shared/text/phrase';
import type { ImprovementView } from '../../../shared/weeks/view';
import { part, setShown } from '../../ui/dom';
import { setPicture } from '../../ui/pictures';
import { improvementUrl } from '../parts/pictures';
import { writerFor } from '../parts/writing';

/** The latest improvement that reputation has put on sale, or else the next that it will. */
export function mountAdvert(advert: HTMLElement): (improvements: ImprovementView[]) => void {
  return (improvements) => {
    const ware =
      improvements.findLast(({ state }) => state === 'dear' || state === 'affordable') ??
      improvements.find(({ state }) => state === 'locked');
    setShown(advert, ware !== undefined);
    if (!ware) return;
    setPicture(part(advert, 'img', HTMLImageElement), improvementUrl(ware.id));
    writerFor(advert)('.paper__offer', describeOffer(ware));
  };
}

function describeOffer({ name, state, reputation }: ImprovementView): Phrase {
  return state === 'locked'
    ? msg('{name} goes on sale at a reputation of {reputation}.', { name, reputation })
    : msg('{name} is on sale now.', { name });
}
