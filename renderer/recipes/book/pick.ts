import { create } from '../../ui/dom';
import './pick.css';

/** Makes a label one of a group of choices, which the arrow keys move among. */
export function makePick(label: HTMLElement, group: string, onPick: () => void): HTMLInputElement {
  const radio = Object.assign(create('input', 'pick__radio'), { type: 'radio', name: group });
  radio.addEventListener('change', onPick);
  label.classList.add('pick');
  label.prepend(radio);
  return radio;
}
