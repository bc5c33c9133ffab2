import type { HallView } from '../../../shared/branches/heirlooms/view';
import { asDuration, msg, type Phrase } from '../../../shared/text/phrase';
import { drawClerestory, drawMasonry } from '../../art/branches/twists/great-hall';
import { create } from '../../ui/dom';
import { lendDrawing } from '../../ui/pictures';
import type { SystemScreen } from '../../ui/system-screen';
import { mountBriefing } from '../twists/briefing';
import { pressByShortcut } from '../twists/keys';
import '../twists/twist-room.css';
import './heirlooms.css';
import { mountHighTable } from './high-table';
import { mountHooks } from './hooks';
import { mountShares } from './shares';

export const HEIRLOOMS_SCREEN: SystemScreen<'heirlooms'> = {
  title: msg('Heirlooms'),
  size: 'full',
  mount(body) {
    body.className = 'twist-room heirlooms';
    lendDrawing(body, '--masonry', drawMasonry());
    lendDrawing(body, '--clerestory', drawClerestory());
    let latest: HallView | undefined;
    /** The place of the card that the pointer or the keyboard is on. */
    let considered: number | null = null;

    const brief = mountBriefing(body, 'heirlooms', () =>
      msg(
        'What the heirlooms multiply all production by, over the next {time} if the Kitchen is left alone.',
        {
          time: asDuration(latest?.seconds ?? 0),
        },
      ),
    );
    const scene = body.appendChild(create('div', 'twist-room__scene heirlooms__scene artwork'));
    const showHooks = mountHooks(scene);
    const showTable = mountHighTable(scene, (place) => {
      considered = place;
      if (latest) update(latest);
    });
    const showShares = mountShares(body);
    pressByShortcut(body);

    function update(view: HallView): void {
      latest = view;
      brief({ ...view, prompt: promptFor(view) });
      showHooks(view);
      showTable(view);
      showShares(view, considered === null ? undefined : view.offer[considered]);
    }

    return { update };
  },
};

function promptFor({ taken, offer }: HallView): Phrase {
  if (offer.length === 0) return msg('Point at any heirloom to be reminded what it does.');
  return taken.length === 0
    ? msg('Take any that comes to a plus, or pass. Hooks are few, and what is hung stays hung.')
    : msg('Boons on the same machines multiply, and a curse costs little on machines that make little.');
}
