import type { Change } from '../../../shared/town/forecast';
import type { Staffing, StaffingPreview } from '../../../shared/town/staffing';
import type { WorkerView } from '../../../shared/town/views/workers';
import { describeSlot } from '../../../shared/town/words/slots';
import { onPress, part, setText, stamp } from '../../ui/dom';
import type { Row } from '../../ui/keyed-list';
import { liveDialog } from '../../ui/live-dialog';
import { say } from '../../ui/say';
import type { Controls } from '../controls';
import { search } from '../../ui/matching';
import { termsOfWorker } from '../find/terms';
import type { Situation } from '../mode';
import { walkWithArrows } from '../parts/arrows';
import type { Fact } from '../parts/facts';
import { SKILL_USED } from '../parts/slot-label';
import { repeatedQuestion } from '../questions';
import { showSigned, toneOf } from '../words';
import { mountRoster } from './roster';
import html from './slot-picker.html?raw';
import { createWorkerCard, describePost } from './worker-card';
import './workers.css';

type Choice = WorkerView & { skill: number; where: string; here: boolean };

/** Everybody who could fill one slot of the building being inspected, the most skilled first, and of those the bench. */
export function openSlotPicker(controls: Controls, building: number, slot: number) {
  return liveDialog<Situation>(
    { title: say('Who works here?'), body: stamp(html), size: 'large' },
    (body, close) => {
      const benched = part(body, '.slot-picker__benched', HTMLInputElement);
      const searchBox = part(body, '.workers__search', HTMLInputElement);
      const askPreviews = repeatedQuestion<{ type: 'staffing'; options: Staffing[] }>(() =>
        drawChoices(false),
      );
      const actionFor = ({ id: worker, here }: Choice): Staffing =>
        here ? { type: 'bench', worker } : { type: 'assign', worker, building, slot };
      let choices: Choice[] = [];
      let previews: StaffingPreview[] = [];
      let revision = '';

      function createChoice(first: Choice): Row<Choice> {
        const { element, draw, addButton, drawFacts } = createWorkerCard();
        const { here } = first;
        const label = addButton(here ? '' : 'button--good', () => {
          controls.send(actionFor(first));
          close();
        });
        return {
          element,
          update(choice) {
            const { skill, where } = choice;
            draw(choice, here ? say('works here at skill {skill}', { skill }) : where);
            label(here ? say('Send to the bench') : say('Assign, at skill {skill}', { skill }), choice);
            drawFacts(
              consequencesOf(
                choice,
                previews.find(({ worker }) => worker === choice.id),
                building,
              ),
            );
          },
        };
      }

      const drawRoster = mountRoster<Choice>(part(body, '.slot-picker__roster'), createChoice, (page) => {
        previews = askPreviews({ type: 'staffing', options: page.map(actionFor) }, revision) ?? [];
      });

      function drawChoices(fromTheTop: boolean): void {
        const found = new Set(searchBox.value ? search(choices, searchBox.value, termsOfWorker) : choices);
        // They stay in order of skill, however well they match.
        drawRoster(
          choices.filter((choice) => found.has(choice) && (choice.here || !(benched.checked && choice.post))),
          fromTheTop,
        );
      }

      body.addEventListener('input', () => drawChoices(true));
      walkWithArrows(body, '.worker-card button', searchBox);
      onPress(part(body, '.slot-picker__hire'), () => controls.open('workers'));

      return ({ view, details }) => {
        const opening = details?.slots[slot];
        if (!opening) return;
        revision = view.revision;
        setText(
          part(body, '.slot-picker__hire'),
          view.hiring.status === 'full' ? say('Dismiss a worker to make room') : say('Hire more workers'),
        );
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
          .sort(
            (first, second) =>
              Number(second.here) - Number(first.here) ||
              second.skill - first.skill ||
              Number(first.post !== null) - Number(second.post !== null),
          );
        drawChoices(false);
      };
    },
  );
}

/** What taking them would do to the building where they work now, and to the town. The rows are there before their figures. */
function consequencesOf({ post }: Choice, preview: StaffingPreview | undefined, building: number): Fact[] {
  const factOf = (label: string, change: Change | null | undefined): Fact =>
    change
      ? { label, value: showSigned(change.after - change.before), tone: toneOf(change.after - change.before) }
      : { label };
  const workplace = preview?.workplace;
  const theirs = workplace?.leftUnmanned ? say('Their building, un-manned') : say('Their building');
  return [
    ...(post && post.building !== building ? [factOf(theirs, workplace)] : []),
    factOf(say('Town, each round'), preview?.prestigePerRound),
  ];
}
