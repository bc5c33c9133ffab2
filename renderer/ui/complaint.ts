import { part, setText } from './dom';

/**
 * Returns how to show a refusal in the form's `.field__error`. It stands only until the player
 * types or presses something else there, or the dialog round the form closes.
 */
export function mountComplaint(form: HTMLElement): (reason: string) => void {
  const complain = (reason: string) => setText(part(form, '.field__error'), reason);
  const clear = () => complain('');
  form.addEventListener('input', clear);
  form.addEventListener(
    'click',
    ({ target }) => target instanceof Element && target.closest('button') && clear(),
  );
  // The form may not be in its dialog yet.
  return (reason) => {
    complain(reason);
    form.closest('dialog')?.addEventListener('close', clear, { once: true });
  };
}
