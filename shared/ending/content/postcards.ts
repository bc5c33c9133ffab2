import type { SiteId } from '../../branches/content/sites';
import type { Setting } from '../../regulars/content/story';
import { msg, type Phrase } from '../../text/phrase';

/** The picture on each shop's postcard, and what Fred remembers of it. */
// prettier-ignore
export const POSTCARDS: Record<SiteId, { setting: Setting; memory: Phrase }> = {
  home: { setting: 'street', memory: msg('One oven, one glove on a spring, and you. I gave it a week. I am glad that I did not put it in writing.') },
  harbour: { setting: 'harbour', memory: msg('The Harbour. We sent all those donuts to sea, and I worried about every one. Still, they were the right shape for it.') },
  lodge: { setting: 'lodge', memory: msg('The Mountain lodge. Everybody stood on the stairs and helped the one above. I have known families do worse.') },
  train: { setting: 'train', memory: msg('The Night train. It was four o’clock somewhere different every night. They say that travel broadens you.') },
  castle: { setting: 'castle', memory: msg('The Castle. Every blessing came with a curse attached. It was just like having a shop.') },
  moon: { setting: 'moon', memory: msg('And the Moon. Up all night, rather pale, and thanked for a light that is not really its own. We got on very well.') },
};
