import { create, setText } from './dom';
import './figure.css';

/** Sets a number that keeps counting. Fredoka has no tabular figures, so each digit gets a cell of its own. */
export function setFigure(element: Element, text: string): void {
  if (element.textContent === text) return;
  const pieces = text.match(/\d|\D+/g) ?? [];
  while (element.childNodes.length > pieces.length) element.lastChild?.remove();
  pieces.forEach((piece, index) => {
    const cell = element.children[index] ?? element.appendChild(create('span', ''));
    cell.classList.toggle('figure__digit', /\d/.test(piece));
    setText(cell, piece);
  });
}
