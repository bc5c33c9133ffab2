import { formatCount } from '../../../shared/basics/format';
import { ROLE_NAMES } from '../../../shared/town/content/roles';
import type { TownView } from '../../../shared/town/view';
import type { CandidateView, WorkerView } from '../../../shared/town/views/workers';
import { onPress, part, setEnabled, setShown, setText, stamp } from '../../ui/dom';
import { keyedList, type Row } from '../../ui/keyed-list';
import { showAmount, showPrice } from '../../ui/numbers';
import { liveDialog } from '../../ui/live-dialog';
import type { Controls } from '../controls';
import type { Situation } from '../mode';
import { mountRoster } from './roster';
import { createWorkerCard, describePost } from './worker-card';
import './workers.css';
import html from './workers.html?raw';

type Applicant = CandidateView & Omit<TownView['hiring'], 'candidates'>;
type Employee = WorkerView & { where: string };

export function openWorkers(controls: Controls) {
  return liveDialog<Situation>({ title: 'Workers', body: stamp(html), size: 'large' }, (body, close) => {
    const find = (name: string) => part(body, `.workers__${name}`);
    const search = part(body, '.workers__search', HTMLInputElement);
    const benched = part(body, '.workers__benched', HTMLInputElement);
    let employees: Employee[] = [];

    // Keyed by seat, so that the focus stays on the button when the next candidate sits down.
    const drawCandidates = keyedList<Applicant & { seat: number }>(
      find('candidates'),
      ({ seat }) => seat,
      (first) => createApplicant(first, controls),
    );
    const drawRoster = mountRoster<Employee>(find('roster'), (first) =>
      createEmployee(first, controls, close),
    );

    function drawMatches(fromTheTop: boolean): void {
      const wanted = search.value.trim().toLowerCase();
      const matches = ({ name, role, where, post }: Employee) =>
        !(benched.checked && post) && `${name} ${ROLE_NAMES[role]} ${where}`.toLowerCase().includes(wanted);
      drawRoster(employees.filter(matches), fromTheTop);
    }

    /** The largest towns take a moment, and each further press would add another. */
    async function assignBest(): Promise<void> {
      setEnabled(find('best'), false);
      await controls.attempt({ type: 'assignBest' });
      setEnabled(find('best'), true);
    }

    body.addEventListener('input', () => drawMatches(true));
    onPress(find('best'), () => void assignBest());

    return ({ view }) => {
      const { candidates, ...offer } = view.hiring;
      drawCandidates(candidates.map((candidate, seat) => ({ ...candidate, ...offer, seat })));
      const discount = view.workerDiscountPercent > 0 ? `, at ${view.workerDiscountPercent}% off` : '';
      setText(
        find('terms'),
        `You pay once${discount}: there are no wages. You have ${showAmount(view.coins)} coins.`,
      );
      setText(find('count'), `Your workers: ${view.workers.length}`);
      employees = view.workers.map((worker) => ({ ...worker, where: describePost(worker, view) })).reverse();
      drawMatches(false);
    };
  });
}

function createApplicant(first: Applicant, controls: Controls): Row<Applicant> {
  let { id } = first;
  const { element, draw, addButton } = createWorkerCard();
  element.classList.add('worker-card--candidate');
  const labelHire = addButton('button--primary', () => controls.send({ type: 'hire', candidate: id }));
  return {
    element,
    update(applicant) {
      const { cost, status } = applicant;
      id = applicant.id;
      draw(applicant);
      const offer =
        status === 'full' ? 'The town is full' : `Hire for ${showPrice(cost, status === 'ready')}`;
      setEnabled(labelHire(offer, applicant), status === 'ready');
    },
  };
}

function createEmployee(first: Employee, controls: Controls, closeDialog: () => void): Row<Employee> {
  let { post } = first;
  const { element, draw, addButton } = createWorkerCard();
  const labelShow = addButton('', () => {
    closeDialog();
    if (post) controls.enter({ doing: 'inspecting', id: post.building });
  });
  const labelBench = addButton('', () => controls.send({ type: 'bench', worker: first.id }));
  return {
    element,
    update(employee) {
      post = employee.post;
      const lessons = employee.training.map(
        ({ role, rounds }) =>
          `${ROLE_NAMES[role]} ${employee.skills[role] + 1} in ${formatCount(rounds, 'round')}`,
      );
      draw(employee, [employee.where, ...lessons].join(' · '));
      setShown(labelShow('Show', employee), post !== null);
      setEnabled(labelBench('Bench', employee), post !== null);
    },
  };
}
