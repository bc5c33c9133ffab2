import { LANDMARK_NAMES } from '../../shared/landmarks/content/landmarks';
import { LAST_STAGE } from '../../shared/landmarks/content/stages';
import type { LandmarksEvent } from '../../shared/landmarks/events';
import { asAmount, asDuration, asList } from '../../shared/text/phrase';
import { playSound } from '../audio/audio';
import { announce } from '../ui/announce';
import { say } from '../ui/say';
import { showToast } from '../ui/toast';
import { landmarkUrl } from './pictures';
import { COMET, ENCORE, FINISHED, LIGHTS_ON, RAISED } from './sounds';

/** Tells the player what has happened, in sound and in words. */
export function tell(event: LandmarksEvent): void {
  switch (event.type) {
    case 'landmarkRaised':
      playSound(event.stage === LAST_STAGE ? FINISHED : RAISED);
      return announce(
        say('The {name} now stands at stage {stage}.', {
          name: LANDMARK_NAMES[event.id],
          stage: event.stage,
        }),
      );
    case 'landmarksLit':
      playSound(LIGHTS_ON);
      return announce(
        event.lit.length > 0
          ? say('Now lit: {names}.', {
              names: asList(
                event.lit.map((id) => LANDMARK_NAMES[id]),
                'and',
              ),
            })
          : say('Every landmark is dark.'),
      );
    case 'cometSeen':
      playSound(COMET);
      return showToast({
        text: say('A comet! It starts a Sugar Rush and Quick Fingers together.'),
        picture: landmarkUrl({ id: 'observatory', stage: LAST_STAGE, lit: true }),
        tone: 'good',
      });
    case 'encorePlayed':
      playSound(ENCORE);
      return showToast({
        text: say(
          'Encore! The Kitchen bakes {time} again: {donuts, plural, one {# donut} other {# donuts}}.',
          {
            time: asDuration(Math.round(event.seconds)),
            donuts: asAmount(event.donuts),
          },
        ),
        picture: landmarkUrl({ id: 'opera-house', stage: LAST_STAGE, lit: true }),
        tone: 'good',
      });
  }
}
