import { HEIRLOOMS } from '../../../shared/branches/content/heirlooms';
import type { HallView, HeirloomView } from '../../../shared/branches/heirlooms/view';
import { create } from '../../ui/dom';
import { keyedList, type Row } from '../../ui/keyed-list';
import { createPicture, setPicture } from '../../ui/pictures';
import { roveAmong } from '../../ui/roving';
import { say } from '../../ui/say';
import { attachTip } from '../../ui/tip';
import './hooks.css';
import { heirloomUrl, hookUrl } from './pictures';

interface Hook {
  place: number;
  heirloom: HeirloomView | undefined;
  keeps: boolean;
}

export function mountHooks(root: HTMLElement): (view: HallView) => void {
  const element = root.appendChild(create('ul', 'hooks'));
  element.ariaLabel = say('Hooks');
  const showHooks = keyedList<Hook>(element, ({ place, heirloom }) => heirloom?.id ?? place, createHook);
  const roving = roveAmong(element, '.hooks__heirloom');
  return ({ hooks, taken, kept }) => {
    showHooks(
      Array.from({ length: hooks }, (_, place) => ({ place, heirloom: taken[place], keeps: place < kept })),
    );
    roving.refresh();
  };
}

function createHook({ heirloom, keeps }: Hook): Row<Hook> {
  const element = create('li', 'hooks__hook');
  const board = element.appendChild(
    createPicture('hooks__board', undefined, heirloom ? '' : say('An empty hook')),
  );
  if (heirloom) {
    const { name, line } = HEIRLOOMS[heirloom.id];
    const picture = element.appendChild(
      createPicture('hooks__heirloom', heirloomUrl(heirloom.id), say(name)),
    );
    const lines = () => [
      say(heirloom.boon),
      say(heirloom.curse),
      ...(keeps ? [say('It stays when Fred retires.')] : []),
    ];
    attachTip(picture, () => ({ title: say(name), lines: lines(), aside: say(line) }), 'bottom');
  }
  return {
    element,
    update(hook) {
      ({ keeps } = hook);
      setPicture(board, hookUrl(keeps));
    },
  };
}
