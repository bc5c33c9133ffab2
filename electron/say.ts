import { ENGLISH } from '../shared/text/language';
import { createSpeaker } from '../shared/text/speaker';

// LEGACY: to follow the chosen language and notation.
export const { say, sayAll } = createSpeaker(
  () => ENGLISH,
  () => 'words',
);
