import { createSpeaker } from '../../../shared/text/speaker';

export function speakerOf(tag, catalogue = {}, notation = 'words') {
  return createSpeaker(
    () => ({ tag, catalogue }),
    () => notation,
  );
}
