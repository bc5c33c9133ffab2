import type { CafeAction } from '../../../shared/cafe/actions';
import type { CafeView } from '../../../shared/cafe/view';
import { createDialog } from '../../ui/dialog';
import { onPress, part, stamp } from '../../ui/dom';
import { say } from '../../ui/say';
import { mountVolumes } from '../../ui/volumes';
import html from './options.html?raw';

export function mountOptions(send: (action: CafeAction) => void, openHowToPlay: () => void) {
  const body = stamp(html);
  const relaxed = part(body, '[name="relaxed"]', HTMLInputElement);
  mountVolumes(part(body, '[data-part="volumes"]'));
  relaxed.addEventListener('change', () => send({ type: 'setRelaxed', relaxed: relaxed.checked }));
  onPress(part(body, '.button--gold'), openHowToPlay);

  return {
    open: createDialog(say('Café options'), body, 'small').open,
    // An unchanged view leaves the box alone, or one that crossed with a click would untick it.
    update: (view: CafeView) => {
      if (relaxed.defaultChecked !== view.relaxed) relaxed.checked = relaxed.defaultChecked = view.relaxed;
    },
  };
}
