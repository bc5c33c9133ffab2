import type { GameEvent } from '../../shared/game/events';
import type { GameView } from '../../shared/game/view';
import type { mountSurprises } from '../surprises/surprises';
import { firstFrame } from '../ui/first-frame';

/** Stands in for the small surprises, which load once the first frame is up and a Career is being played. */
export function loadSurprises() {
  let surprises: ReturnType<typeof mountSurprises> | undefined;
  let loading: Promise<void> | undefined;
  let latest: GameView;

  async function load(): Promise<void> {
    await firstFrame;
    await new Promise((resolve) => requestIdleCallback(resolve, { timeout: 1000 }));
    surprises = (await import('../surprises/surprises')).mountSurprises(latest);
    surprises.update(latest);
  }

  return {
    update(view: GameView): void {
      latest = view;
      if (view.scenery.surprises) loading ??= load();
      surprises?.update(view);
    },
    react: (event: GameEvent) => surprises?.react(event),
    beat: (count: number) => surprises?.beat(count),
  };
}
