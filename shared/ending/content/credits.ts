import type { CharacterId } from '../../cafe/content/characters';
import { msg, type Phrase } from '../../text/phrase';

/** What became of each. None gives a story away. */
// prettier-ignore
export const AFTERWARDS: Record<CharacterId | 'fred', Phrase> = {
  fred: msg('Comes down at about eleven, unless it is raining. He still retires whenever you ask, because he likes the cake.'),
  constable: msg('Has been called out to a noise like furniture. Enquiries continue.'),
  captain: msg('Says that there were nine hundred at the party, and a whale.'),
  gardener: msg('Reports that the rhubarb is standing up by itself.'),
  painter: msg('Has met Fred at breakfast, and is furious to have company.'),
  banker: msg('Stayed for four hours, and has not been able to account for them.'),
  child: msg('Is seven now, and finds it much the same.'),
  bear: msg('Is a valued local resident.'),
  granny: msg('Has taught Fred to play cards. He owes her a good deal of sugar.'),
};

/** The libraries that ship in the game, under their own names. */
export const LIBRARIES = [
  'Electron',
  'decimal.js',
  'Zod',
  'FormatJS',
  'uPlot',
  'electron-store',
  'electron-log',
  'munkres',
  'dequal',
  'crc-32',
  'js-base64',
  '@exodus/bytes',
];
