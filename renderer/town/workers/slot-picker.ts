import type { WorkerView } from '../../../shared/town/views/workers';
import { describeSlot } from '../../../shared/town/words/slots';
import { onPress, part, setText, stamp } from '../../ui/dom';
import { liveDialog } from '../../ui/live-dialog';
import { say } from '../../ui/say';
import type { Controls } from '../controls';
import type { Situation } from '../mode';
import { SKILL_USED } from '../parts/slot-label';
import { mountRoster } from './roster';
import html from './slot-picker.html?raw';
import { createWorkerCard, describePost } from './worker-card';

type Choice = WorkerView & { skill: number; where: string; here: boolean };

/** Everybody who could fill one slot of the building being inspected, the most skilled first. */
export function openSlotPicker(controls: Controls, building: number, slot: number) {
  return liveDialog<Situation>(
    { title: say('Who works here?'), body: stamp(html), size: 'large' },
    (body, close) => {
      const benched = part(body, '.slot-picker__benched', HTMLInputElement);
      let choices: Choice[] = [];

      const drawRoster = mountRoster<Choice>(part(body, '.slot-picker__roster'), ({ id: worker, here }) => {
        const { element, draw, addButton } = createWorkerCard();
        const label = addButton(here ? '' : 'button--good', () => {
          controls.send(here ? { type: 'bench', worker } : { type: 'assign', worker, building, slot });
          close();
        });
        return {
          element,
          update(choice) {
            const { skill, where } = choice;
            draw(choice, here ? say('works here at skill {skill}', { skill }) : where);
            label(here ? say('Send to the bench') : say('Assign, at skill {skill}', { skill }), choice);
          },
        };
      });
      const drawChoices = (fromTheTop: boolean) =>
        drawRoster(
          choices.filter(({ post, here }) => here || !(benched.checked && post)),
          fromTheTop,
        );

      benched.addEventListener('input', () => drawChoices(true));
      onPress(part(body, '.slot-picker__hire'), () => controls.open('workers'));

      return ({ view, details }) => {
        const opening = details?.slots[slot];
        if (!opening) return;
        setText(
          part(body, '.slot-picker__rule'),
          say('{roles}. {skillUsed} Working here trains it.', {
            roles: describeSlot(opening),
            skillUsed: SKILL_USED[opening.kind],
          }),
        );
        const workers = new Map(view.workers.map((worker) => [worker.id, worker]));
        choices = opening.fits
          .flatMap(({ worker: id, skill }) => {
            const worker = workers.get(id);
            return worker
              ? { ...worker, skill, where: describePost(worker, view), here: id === opening.worker }
              : [];
          })
          .sort((first, second) => Number(second.here) - Number(first.here));
        drawChoices(false);
      };
    },
  );
}
