import { imageUrl } from '../art/drawing';
import type { Pose } from '../art/kitchen/machines';
import { create } from '../ui/dom';
import './flipbook.css';

const POSES: Pose[] = [0, 1];

/** Wraps `draw` so that it runs only when what it is given differs from last time. */
export function whenChanged<Subject>(draw: (subject: Subject) => void): (subject: Subject) => void {
  let drawn: string | undefined;
  return (subject) => {
    const latest = JSON.stringify(subject);
    if (latest !== drawn) draw(subject);
    drawn = latest;
  };
}

/** A picture in two poses. Both are painted once and kept, so a step of idle motion paints nothing. */
export function mountFlipbook<Subject>(root: HTMLElement, draw: (subject: Subject, pose: Pose) => string) {
  const pages = POSES.map((pose) => {
    const page = root.appendChild(create('div', 'flipbook__page'));
    const picture = page.appendChild(create('img', 'flipbook__picture'));
    picture.alt = '';
    return { pose, picture };
  });
  root.classList.add('flipbook');

  return {
    show: whenChanged((subject: Subject) => {
      for (const { pose, picture } of pages) picture.src = imageUrl(draw(subject, pose));
    }),
    beat: (count: number): void => {
      root.classList.toggle('flipbook--turned', count % 2 === 1);
    },
  };
}
