import { BUILDINGS } from '../../../shared/town/content/catalogue';
import { ROLE_NAMES, ROLES } from '../../../shared/town/content/roles';
import type { TownView } from '../../../shared/town/view';
import type { CandidateView, WorkerView } from '../../../shared/town/views/workers';
import { create, onPress, part, setAttribute, setText, stamp } from '../../ui/dom';
import { attachTip } from '../../ui/tip';
import { createPicture, setPicture } from '../../ui/pictures';
import { portraitUrl, signUrl } from '../pictures';
import { lotName } from '../words';
import './worker-card.css';
import html from './worker-card.html?raw';

/** A face, a name and four skills. Each list adds its own buttons. */
export function createWorkerCard() {
  const element = stamp(html);
  const skills = ROLES.map((role) => {
    const skill = part(element, '.worker-card__skills').appendChild(create('li', 'worker-card__skill'));
    const figure = create('strong', '');
    skill.append(createPicture('worker-card__sign', signUrl(role), ROLE_NAMES[role]), figure);
    attachTip(skill, () => ({ lines: [`${ROLE_NAMES[role]} skill: ${figure.textContent} of 10`] }));
    return { role, skill, figure };
  });

  return {
    element,
    /** Returns a function that labels the button. A screen reader hears whom it is for. */
    addButton: (className: string, act: () => void) => {
      const button = part(element, '.worker-card__actions').appendChild(
        create('button', `button button--small ${className}`),
      );
      onPress(button, act);
      return (text: string, { name }: CandidateView): HTMLElement => {
        setText(button, text);
        setAttribute(button, 'aria-label', `${text}: ${name}`);
        return button;
      };
    },
    draw: (worker: CandidateView, note = ''): void => {
      setPicture(part(element, '.worker-card__portrait', HTMLImageElement), portraitUrl(worker));
      setText(part(element, '.worker-card__name'), worker.name);
      setText(
        part(element, '.worker-card__note'),
        [ROLE_NAMES[worker.role], note].filter(Boolean).join(' · '),
      );
      for (const { role, skill, figure } of skills) {
        setText(figure, `${worker.skills[role]}`);
        skill.classList.toggle('worker-card__skill--best', role === worker.role);
      }
    },
  };
}

export function describePost({ post }: WorkerView, { buildings }: TownView): string {
  const building = buildings.find(({ id }) => id === post?.building);
  return building ? `${BUILDINGS[building.type].name}, ${lotName(building)}` : 'on the bench';
}
