import type { Steps } from '../../../shared/branches/stair/state';
import type { StairView } from '../../../shared/branches/stair/view';
import { ITEMS, type ProducerId } from '../../../shared/kitchen/content/items';
import { msg } from '../../../shared/text/phrase';
import { playSound } from '../../audio/audio';
import { announce } from '../../ui/announce';
import { create } from '../../ui/dom';
import { say } from '../../ui/say';
import type { SystemScreen } from '../../ui/system-screen';
import { act } from '../twists/act';
import { mountBriefing } from '../twists/briefing';
import { PICKED_UP, PUT_DOWN } from '../twists/sounds';
import '../twists/twist-room.css';
import { mountVerdict } from '../twists/verdict';
import { filled, moved } from './draft';
import { mountGuestBook } from './guest-book';
import { mountLodge } from './lodge';
import './stair.css';
import { describeDraft, isChanged, promptFor } from './words';

export const STAIR_SCREEN: SystemScreen<'stair'> = {
  title: msg('The stair'),
  size: 'full',
  mount(body, { request, ask }) {
    body.className = 'twist-room stair';
    /** What is being tried out. The view follows it a moment later. */
    let draft = request.draft;
    let held: ProducerId | null = null;
    let latest: StairView | undefined;
    const steps = () => draft ?? latest?.standing ?? [];

    const brief = mountBriefing(body, 'stair', () =>
      msg('What the stair multiplies all production by, as it stands.'),
    );
    const showLodge = mountLodge(body, {
      press(machine, step) {
        if (!held || held === machine) return hold(held ? null : machine);
        // Two in the hall have nothing to swap.
        if (machine && step === null && !steps().includes(held)) return hold(machine);
        rearrange(moved(steps(), held, step));
      },
      move: (machine, step) => rearrange(moved(steps(), machine, step)),
      swap(from, to) {
        const machine = steps()[from];
        if (machine) rearrange(moved(steps(), machine, to));
      },
      fill: () => rearrange(filled(steps(), latest?.arrived ?? [])),
    });
    const side = body.appendChild(create('div', 'twist-room__side'));
    const showGuests = mountGuestBook(side);
    const showVerdict = mountVerdict(side, {
      confirm: () => act({ type: 'arrangeStair', steps: steps() }),
      undo: () => rearrange(undefined),
    });

    function hold(machine: ProducerId | null): void {
      if (machine === held) return;
      held = machine;
      playSound(held ? PICKED_UP : PUT_DOWN);
      if (held) announce(say('{machines} are picked up. Choose a step.', { machines: ITEMS[held].plural }));
      if (latest) update(latest);
    }

    function tryOut(next: Steps | undefined): void {
      [draft, held] = [next, null];
      ask({ screen: 'stair', draft });
    }

    function rearrange(next: Steps | undefined): void {
      playSound(PUT_DOWN);
      tryOut(next);
    }

    function update(view: StairView): void {
      if (latest?.steps.some(({ producer }, step) => producer !== view.steps[step]?.producer))
        announce(say(describeDraft(view)));
      latest = view;
      brief({ ...view, factor: view.standingFactor, prompt: promptFor(view, held) });
      showLodge(view, held);
      showGuests(view, held);
      showVerdict({
        lines: [{ label: msg('This stair'), standing: view.standingFactor, tried: view.factor }],
        isChanged: isChanged(view),
        mayConfirm: true,
      });
    }

    body.closest('dialog')?.addEventListener('keydown', (event) => {
      if (event.key !== 'Escape' || !held) return;
      event.preventDefault();
      hold(null);
    });

    return {
      update,
      react({ event }) {
        if (event.type === 'stairArranged') tryOut(undefined);
      },
    };
  },
};
