import type { Passage, ShotId } from '../../shared/ending/content/passage';
import { writeEnding } from '../../shared/ending/words/script';
import type { EndingView } from '../../shared/game/ending';
import type { Line } from '../../shared/regulars/content/story';
import { msg } from '../../shared/text/phrase';
import { playInterlude } from '../audio/audio';
import { createScene, startReading, type Side } from '../regulars/scene/reader';
import { part } from '../ui/dom';
import { sendCommand } from '../ui/send-command';
import type { SystemScreen } from '../ui/system-screen';
import { mountCredits } from './credits';
import './ending.css';
import { mountProjector } from './projector';
import { accompany } from './sounds';

/** Fred's last day, a line at a time, and then the credits. */
export const ENDING_SCREEN: SystemScreen<'ending'> = {
  title: msg('Fred’s last day'),
  size: 'full',
  mount(body, { close }) {
    let hasBegun = false;
    return {
      // The Kitchen goes on meanwhile, but a figure must not change while it is being read out.
      update(view) {
        if (!hasBegun) play(body, view, close);
        hasBegun = true;
      },
    };
  },
};

function play(body: HTMLElement, view: EndingView, close: () => void): void {
  const passages = writeEnding(view);
  const moments = passages.flatMap((passage) => passage.lines.map((_, at) => ({ ...passage, at })));
  const scene = body.appendChild(createScene());
  body.classList.add('ending');
  const project = mountProjector(part(scene, '.scene__set'), view, passages);
  const credits = mountCredits(scene, view, { close, watchAgain: () => goTo(0) });
  body.closest('dialog')?.addEventListener('close', () => playInterlude(null));
  part(scene, '.scene__next').autofocus = true;

  const goTo = startReading(scene, {
    lines: passages.flatMap(({ lines }) => lines),
    sideOf: (speaker, at) => sideOf(speaker, moments[at]),
    onShow(at) {
      const moment = moments[at];
      project(moment);
      accompany(moment);
      credits.show(!moment);
    },
    onEnd() {
      if (!view.hasEnded) sendCommand({ place: 'branches', action: { type: 'retireForGood' } });
    },
    onLeave: close,
  });
}

/** Fred keeps to the right until he is in bed. */
function sideOf(speaker: Line[0], passage: Passage<ShotId> | undefined): Side {
  if (passage?.shot === 'party' && passage.cue === 'all') return 'middle';
  return speaker === 'fred' && passage?.shot !== 'morning' ? 'right' : 'left';
}
