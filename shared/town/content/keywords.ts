import { asSentences, msg, msgFor, type Message, type Phrase } from '../../text/phrase';
import type { Effect } from './building';
import type { BuildingType } from './catalogue';
import { HIGHEST_DISCOUNT_PERCENT, LONGEST_RANGE, MOST_GIVERS_OF_A_TYPE, MOST_SLOTS } from './numbers';

export type Keyword = Effect<BuildingType>['keyword'];

interface KeywordRow {
  name: Message;
  isPercent: boolean;
  explanation: Phrase;
}

const FEW_GIVERS = msg(
  'A building takes it from at most {most, plural, one {# giver} other {# givers}} of each type.',
  { most: MOST_GIVERS_OF_A_TYPE },
);

export const KEYWORDS: Record<Keyword, KeywordRow> = {
  reach: {
    name: msgFor('keyword of an effect', 'Reach'),
    isPercent: false,
    explanation: msg(
      'Other buildings in range get more range, up to {most}. It does nothing for a building that gives Reach itself.',
      { most: LONGEST_RANGE },
    ),
  },
  staff: {
    name: msgFor('keyword of an effect', 'Staff'),
    isPercent: false,
    explanation: msg(
      'Buildings in range, this one too, get more slots, up to {most}. Each is a copy of the building’s first. Automated buildings get none.',
      { most: MOST_SLOTS },
    ),
  },
  prestige: {
    name: msgFor('keyword of an effect', 'Prestige'),
    isPercent: false,
    explanation: asSentences(
      msg('Buildings in range, this one too, make this much more each round.'),
      FEW_GIVERS,
    ),
  },
  teamwork: {
    name: msgFor('keyword of an effect', 'Teamwork'),
    isPercent: true,
    explanation: asSentences(
      msg('Multiplies what the workers make in buildings in range, this one too, Flair included.'),
      FEW_GIVERS,
    ),
  },
  training: {
    name: msgFor('keyword of an effect', 'Training'),
    isPercent: true,
    explanation: asSentences(msg('Workers in buildings in range, this one too, learn faster.'), FEW_GIVERS),
  },
  pride: {
    name: msgFor('keyword of an effect', 'Pride'),
    isPercent: false,
    explanation: msg('Prestige for this building alone, added each round.'),
  },
  flair: {
    name: msgFor('keyword of an effect', 'Flair'),
    isPercent: true,
    explanation: msg('Multiplies what the workers make in this building alone.'),
  },
  gifts: {
    name: msgFor('keyword of an effect', 'Gifts'),
    isPercent: true,
    explanation: msg(
      'More coins in every gift: from new levels, very happy customers and friends’ postcards.',
    ),
  },
  workerCost: {
    name: msgFor('keyword of an effect', 'Worker cost'),
    isPercent: true,
    explanation: msg(
      'Hiring takes fewer coins. The discounts of the whole town add up, to {most}% at most.',
      { most: HIGHEST_DISCOUNT_PERCENT },
    ),
  },
};
