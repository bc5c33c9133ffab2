import { asSentences, msg, msgFor } from '../../../shared/text/phrase';
import { ROLE_NAMES } from '../../../shared/town/content/roles';
import type { TownView } from '../../../shared/town/view';
import type { CandidateView, WorkerView } from '../../../shared/town/views/workers';
import { part, setEnabled, setShown, setText, stamp } from '../../ui/dom';
import { keyedList, type Row } from '../../ui/keyed-list';
import { liveDialog } from '../../ui/live-dialog';
import { asPrice } from '../../ui/numbers';
import { say } from '../../ui/say';
import type { Controls } from '../controls';
import { search } from '../../ui/matching';
import { termsOfWorker } from '../find/terms';
import type { Situation } from '../mode';
import { walkWithArrows } from '../parts/arrows';
import { askToDismiss, askToMakeRoom } from './dismissal';
import { mountRoster } from './roster';
import { mountSeatingButtons } from './seating-buttons';
import { createWorkerCard, describePost } from './worker-card';
import './workers.css';
import html from './workers.html?raw';

type Applicant = CandidateView & Omit<TownView['hiring'], 'candidates'>;
type Employee = WorkerView & { where: string; isAlone: boolean };

export function openWorkers(controls: Controls) {
  return liveDialog<Situation>({ title: say('Workers'), body: stamp(html), size: 'large' }, (body, close) => {
    const find = (name: string) => part(body, `.workers__${name}`);
    const searchBox = part(body, '.workers__search', HTMLInputElement);
    const benched = part(body, '.workers__benched', HTMLInputElement);
    let employees: Employee[] = [];
    let town: TownView;

    // Keyed by seat, so that the focus stays on the button when the next candidate sits down.
    const drawCandidates = keyedList<Applicant & { seat: number }>(
      find('candidates'),
      ({ seat }) => seat,
      (first) => createApplicant(first, controls, () => askToMakeRoom(town, controls)),
    );
    const drawRoster = mountRoster<Employee>(find('roster'), (first) =>
      createEmployee(first, controls, {
        closeDialog: close,
        dismiss: (leaver) => void askToDismiss(leaver, town, controls),
      }),
    );

    const drawSeatingButtons = mountSeatingButtons(find('seating'), controls);

    function drawMatches(fromTheTop: boolean): void {
      const listed = employees.filter(({ post }) => !(benched.checked && post));
      drawRoster(search(listed, searchBox.value, termsOfWorker), fromTheTop);
    }

    body.addEventListener('input', () => drawMatches(true));
    walkWithArrows(body, '.worker-card button', searchBox);

    return ({ view, districts }) => {
      town = view;
      drawSeatingButtons({ hasBench: view.onBench > 0, hasDistricts: districts !== null });
      const { candidates, ...offer } = view.hiring;
      drawCandidates(candidates.map((candidate, seat) => ({ ...candidate, ...offer, seat })));
      setText(find('terms'), describeTerms(view));
      setText(find('count'), say('Your workers: {count}', { count: view.workers.length }));
      employees = view.workers
        .map((worker) => ({
          ...worker,
          where: describePost(worker, view),
          isAlone: view.workers.length === 1,
        }))
        .reverse();
      drawMatches(false);
    };
  });
}

function describeTerms({ workerDiscountPercent: discount, coins, hiring, workers }: TownView): string {
  if (hiring.status === 'full')
    return say(
      'The town is full, with {count, plural, one {# worker} other {# workers}}. Dismiss one to make room.',
      {
        count: workers.length,
      },
    );
  return say(
    asSentences(
      discount > 0
        ? msg('You pay once, at {discount}% off: there are no wages.', { discount })
        : msg('You pay once: there are no wages.'),
      msg('You have {coins, plural, one {# coin} other {# coins}}.', { coins }),
    ),
  );
}

function createApplicant(first: Applicant, controls: Controls, makeRoom: () => void): Row<Applicant> {
  let { id, status } = first;
  const { element, draw, addButton } = createWorkerCard();
  element.classList.add('worker-card--candidate');
  const labelHire = addButton('button--primary', () =>
    status === 'full' ? makeRoom() : controls.send({ type: 'hire', candidate: id }),
  );
  return {
    element,
    update(applicant) {
      const { cost } = applicant;
      ({ id, status } = applicant);
      draw(applicant);
      const offer =
        status === 'full'
          ? say(msgFor('for another worker', 'Make room'))
          : say('Hire for {coins}', { coins: asPrice(cost, status === 'ready') });
      const button = labelHire(offer, applicant);
      // It is not this candidate who would go.
      if (status === 'full') button.ariaLabel = null;
      button.classList.toggle('button--primary', status !== 'full');
      setEnabled(button, status !== 'unaffordable');
    },
  };
}

function createEmployee(
  first: Employee,
  controls: Controls,
  { closeDialog, dismiss }: { closeDialog: () => void; dismiss: (leaver: WorkerView) => void },
): Row<Employee> {
  let shown = first;
  const { element, draw, addButton } = createWorkerCard();
  const labelShow = addButton('', () => {
    closeDialog();
    if (shown.post) controls.enter({ doing: 'inspecting', id: shown.post.building });
  });
  const labelBench = addButton('', () => controls.send({ type: 'bench', worker: first.id }));
  const labelDismiss = addButton('', () => dismiss(shown));
  return {
    element,
    update(employee) {
      shown = employee;
      const { post } = employee;
      const lessons = employee.training.map(({ role, skill, rounds }) =>
        say('{role} {skill} in {rounds, plural, one {# round} other {# rounds}}', {
          role: ROLE_NAMES[role],
          skill,
          rounds,
        }),
      );
      draw(employee, employee.where, ...lessons);
      setShown(labelShow(say(msgFor('a worker’s building on the map', 'Show')), employee), post !== null);
      setEnabled(
        labelBench(say(msgFor('take a worker out of their slot', 'Bench')), employee),
        post !== null,
      );
      setEnabled(labelDismiss(say(msgFor('a worker', 'Dismiss')), employee), !employee.isAlone);
    },
  };
}
