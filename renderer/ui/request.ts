import type { Answer, Bridge, Outcome, RequestName, Requests } from '../../shared/bridge';
import { showToast } from './toast';
import { showWhileSlow } from './working';

declare global {
  interface Window {
    bridge: Bridge;
  }
}

const WAITING_ON_THE_PLAYER: RequestName[] = ['pickFile', 'saveFile'];

/** Asks main for something, and leaves a refusal to the caller. If the answer is slow, the player sees a sign. */
export function attemptRequest<Name extends RequestName>(
  name: Name,
  payload: Requests[Name]['payload'],
): Promise<Outcome<Answer<Name>>> {
  const outcome = window.bridge.request(name, payload);
  return WAITING_ON_THE_PLAYER.includes(name) ? outcome : showWhileSlow(outcome);
}

/** Asks main for something. A refusal is shown in a toast, and the answer is then `null`. */
export async function request<Name extends RequestName>(
  name: Name,
  payload: Requests[Name]['payload'],
): Promise<Answer<Name> | null> {
  const outcome = await attemptRequest(name, payload);
  if (outcome.ok) return outcome.answer;
  showToast({ text: outcome.reason, tone: 'bad' });
  return null;
}
