import { ENGLISH } from '../../shared/text/language';
import { createSpeaker } from '../../shared/text/speaker';

/** For tests of wording itself. A test of a rule asserts ids and values. */
export const { say, sayAll } = createSpeaker(
  () => ENGLISH,
  () => 'words',
);
