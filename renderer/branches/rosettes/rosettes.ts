import type { PrivilegeId } from '../../../shared/branches/content/privileges';
import type { RosettesView } from '../../../shared/branches/rosettes/view';
import { msg } from '../../../shared/text/phrase';
import { playSound } from '../../audio/audio';
import { create } from '../../ui/dom';
import { say } from '../../ui/say';
import type { SystemScreen } from '../../ui/system-screen';
import { dialogsOver } from '../parts/over';
import '../parts/spread.css';
import { RUSTLE } from '../sounds';
import { act } from '../twists/act';
import { toggled } from './draft';
import { mountEspalier } from './espalier';
import { mountInstructions } from './instructions';
import { mountLabel } from './plant-label';
import { mountPurse } from './purse';

export const ROSETTES_SCREEN: SystemScreen<'rosettes'> = {
  title: msg('Rosettes'),
  size: 'full',
  mount(body, { request, ask }) {
    body.className = 'spread';
    const dialogs = dialogsOver<RosettesView>(body);
    /** What is being tried out. The view follows it a moment later. */
    let draft = request.draft;
    let looking: PrivilegeId | undefined;
    let latest: RosettesView | undefined;

    const drawTree = mountEspalier(body, { look, toggle });
    const side = body.appendChild(create('div', 'spread__side'));
    const drawLabel = mountLabel(side);
    const drawPurse = mountPurse(side, {
      confirm: () => draft && act({ type: 'hold', privileges: draft }),
      undo: () => tryOut(undefined),
      instruct: () => dialogs.open(say('Instructions for Fred'), mountInstructions),
    });

    function look(id: PrivilegeId): void {
      looking = id;
      if (latest) update(latest);
    }

    function toggle(id: PrivilegeId): void {
      if (!latest) return;
      playSound(RUSTLE);
      looking = id;
      tryOut(toggled(latest.tree, draft ?? latest.held, id));
    }

    function tryOut(next: PrivilegeId[] | undefined): void {
      draft = next;
      ask({ screen: 'rosettes', draft });
    }

    function update(view: RosettesView): void {
      latest = view;
      const wanted = draft ?? view.held;
      const shown =
        view.tree.find(({ id }) => (looking ? id === looking : !view.held.includes(id))) ?? view.tree[0];
      if (!shown) return;
      looking = shown.id;
      drawTree(view, wanted, shown.id);
      drawLabel(shown, view, wanted);
      drawPurse(view, wanted);
      dialogs.update(view);
    }

    return {
      update,
      react({ event }) {
        if (event.type === 'rosettesArranged') tryOut(undefined);
      },
    };
  },
};
