import { describeGrant } from '../../kitchen/words/grants';
import { describeEarshot } from '../../landmarks/words/rules';
import { asSentences, msg, type Phrase } from '../../text/phrase';
import type { CafeEffect, Effects, RecipesEffect, RegularsEffect, TownEffect } from '../content/benefit';

/** A sentence for each effect. */
export function describeBenefit(effects: Effects): Phrase {
  const { kitchen = [], cafe = [], town = [], recipes = [], regulars = [] } = effects;
  const sentences = [
    ...kitchen.map(describeGrant),
    ...[...cafe, ...town, ...recipes, ...regulars].map(describe),
  ];
  return sentences.length > 0 ? asSentences(...sentences) : msg('It does nothing where it stands.');
}

function describe(effect: CafeEffect | TownEffect | RecipesEffect | RegularsEffect): Phrase {
  const percent = 'percent' in effect ? Math.abs(effect.percent) : 0;
  switch (effect.kind) {
    case 'tips':
      return msg('Customers tip an extra {percent}% of your wages for a shift.', { percent });
    case 'managerPay':
      return effect.percent < 0
        ? msg('The Café’s manager earns {percent}% less.', { percent })
        : msg('The Café’s manager earns {percent}% more.', { percent });
    case 'specialTips':
      return msg('Customers who like it tip you, and add {percent}% to the manager’s pay.', { percent });
    case 'training':
      return msg('The Town’s workers learn {percent}% faster.', { percent });
    case 'benchTraining':
      return msg('Workers on the bench practise their best skill, at {percent}% of the usual pace.', {
        percent,
      });
    case 'fullRefund':
      return msg('Buildings sell for their full price.');
    case 'earshot':
      return describeEarshot(effect.lots);
    case 'batchSpeed':
      return msg('Test batches bake {percent}% faster.', { percent });
    case 'tray':
      return msg('The test kitchen has one more tray.');
    case 'secondChange':
      return msg('The shop window can be rearranged twice a day.');
    case 'friendship':
      return msg('Friendships grow {percent}% faster.', { percent });
  }
}
