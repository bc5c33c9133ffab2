import type { LandmarksScreenView } from '../../shared/game/landmarks';
import { LANDMARK_NAMES } from '../../shared/landmarks/content/landmarks';
import { STAGES } from '../../shared/landmarks/content/stages';
import type { LandmarkView } from '../../shared/landmarks/view';
import { describeRule } from '../../shared/landmarks/words/rules';
import { asSentences } from '../../shared/text/phrase';
import { mountFacts } from '../town/parts/facts';
import { onPress, part, setEnabled, setText, stamp } from '../ui/dom';
import { say } from '../ui/say';
import { sendCommand } from '../ui/send-command';
import { createStageCard } from './stage-card';
import { describeDue, describeOffer, worthFacts } from './words';
import './works.css';
import html from './works.html?raw';

/** The chosen landmark's rule and stages, and the button that raises the next. */
export function mountWorks(
  parent: HTMLElement,
  seekPlans: () => void,
): (landmark: LandmarkView, view: LandmarksScreenView) => void {
  const root = parent.appendChild(stamp(html));
  const find = (name: string) => part(root, `.works__${name}`);
  const cards = STAGES.map(createStageCard);
  const drawWorth = mountFacts(find('worth'));
  let shown: LandmarkView | undefined;
  find('stages').append(...cards.map(({ element }) => element));
  onPress(find('raise'), () => {
    if (shown?.next?.status === 'noPlan') seekPlans();
    else if (shown?.next)
      sendCommand({
        place: 'landmarks',
        action: { type: 'raiseLandmark', id: shown.id, stage: shown.next.stage },
      });
  });

  return (landmark, view) => {
    const { id, stage, next } = landmark;
    shown = landmark;
    setText(find('name'), say(LANDMARK_NAMES[id]));
    setText(find('rule'), say(asSentences(describeRule(id, stage || 1), describeDue(id, view))));
    for (const card of cards) card.update(landmark);
    drawWorth(worthFacts(landmark));
    setText(find('note'), say(describeOffer(landmark, view)));
    setText(find('raise'), labelFor(next));
    setEnabled(find('raise'), next !== null && next.status !== 'unaffordable');
  };
}

function labelFor(next: LandmarkView['next']): string {
  if (!next) return say('Finished');
  return next.status === 'noPlan' ? say('Find the plans') : say('Raise stage {stage}', { stage: next.stage });
}
