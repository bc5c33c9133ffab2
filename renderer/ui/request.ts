import type { Answer, Bridge, Outcome, RequestName, Requests } from '../../shared/bridge';
import { showToast } from './toast';

declare global {
  interface Window {
    bridge: Bridge;
  }
}

/** Asks main for something, and leaves a refusal to the caller. */
export function attemptRequest<Name extends RequestName>(
  name: Name,
  payload: Requests[Name]['payload'],
): Promise<Outcome<Answer<Name>>> {
  return window.bridge.request(name, payload);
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
