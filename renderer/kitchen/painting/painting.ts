import { createEasel, mountStillCanvas } from '../../ui/canvas';
import { create } from '../../ui/dom';
import { whenChanged } from '../../ui/when-changed';
import { brushOnto } from './brush';
import './painting.css';
import { scheduleRepaints } from './repaints';

export interface Span {
  width: number;
  height: number;
}

/**
 * Fills `root` with a big picture, kept as pixels. Its `span` is fitted inside, standing on the middle
 * of the bottom edge, and whatever is drawn beyond the span shows where there is room.
 */
export function mountPainting<Subject>(
  root: HTMLElement,
  span: Span,
  draw: (subject: Subject) => string,
): (subject: Subject) => void {
  const { resize, redraw } = scheduleRepaints((svg, { width, height }) => {
    const pen = createEasel(width, height);
    const scale = Math.min(width / span.width, height / span.height);
    pen.setTransform(scale, 0, 0, scale, (width - span.width * scale) / 2, height - span.height * scale);
    brushOnto(pen, svg);
    show(pen.canvas);
  });
  const show = mountStillCanvas(root.appendChild(create('canvas', 'painting')), { repaint: resize });

  return whenChanged((subject: Subject) => redraw(() => draw(subject)));
}
