import { mountComplaint } from '../../ui/complaint';
import { part, stamp } from '../../ui/dom';
import { liveDialog } from '../../ui/live-dialog';
import { say } from '../../ui/say';
import type { Controls } from '../controls';
import type { Situation } from '../mode';
import html from './naming.html?raw';

export function openNaming(controls: Controls, name: string) {
  return liveDialog<Situation>(
    { title: say('Name your town'), body: stamp(html), size: 'small' },
    (form, close) => {
      const input = part(form, '.naming__name', HTMLInputElement);
      const complain = mountComplaint(form);
      input.value = name;
      input.select();

      async function rename(): Promise<void> {
        const outcome = await controls.attempt({ type: 'rename', name: input.value });
        if (outcome.ok) close();
        else complain(outcome.reason);
      }

      form.addEventListener('submit', (event) => {
        event.preventDefault();
        void rename();
      });
      return () => {};
    },
  );
}
