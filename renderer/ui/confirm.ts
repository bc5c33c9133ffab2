import './confirm.css';
import html from './confirm.html?raw';
import { showDialog } from './dialog';
import { onPress, part, setText, stamp } from './dom';

/** Asks before something that is hard to undo. The safe answer has the focus. */
export function confirm(title: string, question: string | Element, yes: string): Promise<boolean> {
  const body = stamp(html);
  part(body, '.confirm__question').append(question);
  setText(part(body, '.confirm__yes'), yes);
  const { element, close } = showDialog(title, body, typeof question === 'string' ? 'small' : 'medium');
  onPress(part(body, '.confirm__no'), close);
  onPress(part(body, '.confirm__yes'), () => element.close('yes'));
  return new Promise((resolve) => {
    element.addEventListener('close', () => resolve(element.returnValue === 'yes'));
  });
}
