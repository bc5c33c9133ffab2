import type { Answer, Bridge, Outcome, RequestName, Requests } from '../../shared/bridge';
import { showToast } from './toast';
import { showWhileSlow } from './working';

declare global {
  interface Window {
    bridge: Bridge;
  }
}

/** The requests that open one of the system's file dialogs, and what each answers if the player cancels. */
const FILE_DIALOGS: { [Name in RequestName]?: Answer<Name> } = {
  pickFile: null,
  pickFolder: null,
  saveFile: false,
};

let isChoosingFile = false;

/** Asks main for something, and leaves a refusal to the caller. If the answer is slow, the player sees a sign. */
export function attemptRequest<Name extends RequestName>(
  name: Name,
  payload: Requests[Name]['payload'],
): Promise<Outcome<Answer<Name>>> {
  const cancelled: Answer<Name> | undefined = FILE_DIALOGS[name];
  if (cancelled === undefined) return showWhileSlow(window.bridge.request(name, payload));

  // A file dialog waits on the player, so it gets no sign. It is slow to appear, and must not be stacked.
  if (isChoosingFile) return Promise.resolve({ ok: true, answer: cancelled });
  isChoosingFile = true;
  return window.bridge.request(name, payload).finally(() => (isChoosingFile = false));
}

/** Asks main for something. A refusal is shown in a toast, and the answer is then `null`. */
export async function request<Name extends RequestName>(
  name: Name,
  payload: Requests[Name]['payload'],
): Promise<Answer<Name> | null> {
  const outcome = await attemptRequest(name, payload);
  if (outcome.ok) return outcome.answer;
  showToast({ text: outcome.reason, tone: 'refusal' });
  return null;
}
