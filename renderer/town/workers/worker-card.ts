import { msgFor } from '../../../shared/text/phrase';
import { BUILDINGS } from '../../../shared/town/content/catalogue';
import { HIGHEST_SKILL } from '../../../shared/town/content/numbers';
import { ROLE_NAMES, ROLES } from '../../../shared/town/content/roles';
import type { TownView } from '../../../shared/town/view';
import type { CandidateView, WorkerView } from '../../../shared/town/views/workers';
import { workerName } from '../../../shared/town/words/names';
import { lotName } from '../../../shared/town/words/lots';
import { create, onPress, part, setAttribute, setText, stamp } from '../../ui/dom';
import { showAmount } from '../../ui/numbers';
import { say } from '../../ui/say';
import { attachTip } from '../../ui/tip';
import { createPicture, setPicture } from '../../ui/pictures';
import { mountFacts } from '../parts/facts';
import { portraitUrl, signUrl } from '../pictures';
import './worker-card.css';
import html from './worker-card.html?raw';

/** A face, a name and four skills. Each list adds its own buttons. */
export function createWorkerCard() {
  const element = stamp(html);
  const skills = ROLES.map((role) => {
    const skill = part(element, '.worker-card__skills').appendChild(create('li', 'worker-card__skill'));
    const figure = create('strong', '');
    skill.append(createPicture('worker-card__sign', signUrl(role), say(ROLE_NAMES[role])), figure);
    attachTip(skill, () => ({
      lines: [
        say('{role} skill: {skill} of {most}', {
          role: ROLE_NAMES[role],
          skill: figure.textContent,
          most: HIGHEST_SKILL,
        }),
      ],
    }));
    return { role, skill, figure };
  });

  return {
    element,
    drawFacts: mountFacts(part(element, '.worker-card__facts')),
    /** Returns a function that labels the button. A screen reader hears whom it is for. */
    addButton: (className: string, act: () => void) => {
      const button = part(element, '.worker-card__actions').appendChild(
        create('button', `button button--small ${className}`),
      );
      onPress(button, act);
      return (text: string, { id }: CandidateView): HTMLElement => {
        setText(button, text);
        setAttribute(
          button,
          'aria-label',
          say(
            msgFor('a button, and whom it is for', '{action}: {worker}', {
              action: text,
              worker: workerName(id),
            }),
          ),
        );
        return button;
      };
    },
    draw: (worker: CandidateView, ...notes: string[]): void => {
      setPicture(part(element, '.worker-card__portrait', HTMLImageElement), portraitUrl(worker));
      setText(part(element, '.worker-card__name'), say(workerName(worker.id)));
      setText(
        part(element, '.worker-card__note'),
        notes.reduce(
          (earlier, next) => say(msgFor('notes about a worker', '{earlier} · {next}', { earlier, next })),
          say(ROLE_NAMES[worker.role]),
        ),
      );
      for (const { role, skill, figure } of skills) {
        setText(figure, showAmount(worker.skills[role]));
        skill.classList.toggle('worker-card__skill--best', role === worker.role);
      }
    },
  };
}

export function describePost({ post }: WorkerView, { buildings }: TownView): string {
  const building = buildings.find(({ id }) => id === post?.building);
  return building
    ? say('{building}, {lot}', { building: BUILDINGS[building.type].name, lot: lotName(building) })
    : say(msgFor('where a worker is', 'on the bench'));
}
