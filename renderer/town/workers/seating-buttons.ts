import { onPress, part, setEnabled, setShown } from '../../ui/dom';
import { say } from '../../ui/say';
import { attachTip } from '../../ui/tip';
import type { Controls } from '../controls';

/** The two ways to seat many workers at one press. */
export function mountSeatingButtons(element: HTMLElement, controls: Controls) {
  const [fill, best] = [part(element, '.workers__fill'), part(element, '.workers__best')];
  let canFill = false;
  // The largest towns take a moment, and each further press would add another.
  let isSearching = false;

  function enable(): void {
    setEnabled(fill, canFill && !isSearching);
    setEnabled(best, !isSearching);
  }

  function offer(button: HTMLElement, type: 'seatBench' | 'assignBest', describe: () => string): void {
    attachTip(button, () => ({ lines: [describe()] }), 'top', { labelSuffices: true });
    onPress(button, () => void search(type));
  }

  async function search(type: 'seatBench' | 'assignBest'): Promise<void> {
    isSearching = true;
    enable();
    await controls.attempt({ type });
    isSearching = false;
    enable();
  }

  offer(fill, 'seatBench', () => say('Puts the bench to work. Nobody else moves.'));
  offer(best, 'assignBest', () => say('Moves anyone and everyone, for prestige alone.'));

  return ({ hasBench, hasDistricts }: { hasBench: boolean; hasDistricts: boolean }): void => {
    canFill = hasBench;
    enable();
    // Until there are districts to spare, Best assignment is the better in every way.
    setShown(fill, hasDistricts);
    best.classList.toggle('button--good', !hasDistricts);
  };
}
