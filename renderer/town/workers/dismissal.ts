import { msg, type Phrase } from '../../../shared/text/phrase';
import { BUILDINGS } from '../../../shared/town/content/catalogue';
import { ROLES } from '../../../shared/town/content/roles';
import type { StaffingPreview } from '../../../shared/town/staffing';
import type { TownView } from '../../../shared/town/view';
import type { WorkerView } from '../../../shared/town/views/workers';
import { lotName } from '../../../shared/town/words/lots';
import { workerName } from '../../../shared/town/words/names';
import { signed } from '../../../shared/town/words/numbers';
import { confirm } from '../../ui/confirm';
import { create } from '../../ui/dom';
import { say } from '../../ui/say';
import type { Controls } from '../controls';
import { askTown } from '../questions';
import { createWorkerCard, describePost } from './worker-card';

const FOR_GOOD = msg('They leave for good, with all that they have learnt. This cannot be undone.');

/** Says what the town would lose, and dismisses the worker only if the player agrees. */
export async function askToDismiss(
  leaver: WorkerView,
  view: TownView,
  controls: Controls,
  why: Phrase | null = null,
): Promise<void> {
  const dismissal = { type: 'dismiss', worker: leaver.id } as const;
  const [preview] = (await askTown({ type: 'staffing', options: [dismissal] })) ?? [];
  const question = create('div', 'stack');
  const card = createWorkerCard();
  card.draw(leaver, describePost(leaver, view));
  question.appendChild(create('ul', '')).append(card.element);
  for (const line of [why, preview && describeLoss(preview, view), FOR_GOOD])
    if (line) question.append(create('p', '', say(line)));
  const title = say('Dismiss {worker}?', { worker: workerName(leaver.id) });
  if (await confirm(title, question, say('Yes, dismiss'))) controls.send(dismissal);
}

/** For a full town. The bench goes first, and then the least skilled. */
export function askToMakeRoom(view: TownView, controls: Controls): void {
  const [spare] = view.workers.toSorted(
    (first, second) =>
      Number(first.post !== null) - Number(second.post !== null) || talentOf(first) - talentOf(second),
  );
  if (!spare) return;
  const worker = workerName(spare.id);
  const why = spare.post
    ? msg('{worker} is your least skilled worker, but you can choose anyone from the list.', { worker })
    : msg('{worker} is the least skilled on the bench, but you can choose anyone from the list.', { worker });
  void askToDismiss(spare, view, controls, why);
}

/** Their best skill counts first, and the others settle a tie. */
function talentOf({ role, skills }: WorkerView): number {
  return ROLES.reduce((talent, other) => talent + skills[other], skills[role] * 100);
}

function describeLoss(
  { workplace, prestigePerRound: town }: StaffingPreview,
  { buildings }: TownView,
): Phrase {
  const building = buildings.find(({ id }) => id === workplace?.id);
  if (!workplace || !building) return msg('They are on the bench, so the town loses no prestige.');
  const values = {
    building: BUILDINGS[building.type].name,
    lot: lotName(building),
    own: signed(workplace.after - workplace.before),
    town: signed(town.after - town.before),
  };
  return workplace.leftUnmanned
    ? msg(
        'The {building} on {lot} would be left un-manned: {own} prestige a round there, and {town} for the whole town.',
        values,
      )
    : msg(
        'The {building} on {lot} would be a worker short: {own} prestige a round there, and {town} for the whole town.',
        values,
      );
}
