import { LANDMARK_NAMES } from '../../shared/landmarks/content/landmarks';
import { msg } from '../../shared/text/phrase';
import { createPicture } from '../ui/pictures';
import { say } from '../ui/say';
import type { SystemScreen } from '../ui/system-screen';
import { landmarkUrl } from './pictures';

export const LANDMARKS_SCREEN: SystemScreen<'landmarks'> = {
  title: msg('Landmarks'),
  size: 'full',
  mount: (body) => ({
    update: ({ landmarks }) =>
      body.replaceChildren(
        ...landmarks.map((one) => createPicture('', landmarkUrl(one), say(LANDMARK_NAMES[one.id]))),
      ),
  }),
};
