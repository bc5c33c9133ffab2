import type { Pose } from '../../art/kitchen/machines';
import './flipbook.css';
import { mountPainting, type Span } from './painting';

const POSES: Pose[] = [0, 1];

/** A painting in two poses. Both are kept, so a step of idle motion only swaps them. */
export function mountFlipbook<Subject>(
  root: HTMLElement,
  span: Span,
  draw: (subject: Subject, pose: Pose) => string,
) {
  const pages = POSES.map((pose) => mountPainting(root, span, (subject: Subject) => draw(subject, pose)));
  root.classList.add('flipbook');

  return {
    show: (subject: Subject) => pages.forEach((showPage) => showPage(subject)),
    beat: (count: number) => void root.classList.toggle('flipbook--turned', count % 2 === 1),
  };
}
