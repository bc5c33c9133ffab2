import { RECIPES } from '../../../shared/recipes/content/recipes';
import { asList, msg } from '../../../shared/text/phrase';
import { setText } from '../../ui/dom';
import { say } from '../../ui/say';
import type { SystemScreen } from '../../ui/system-screen';

export const SHOP_WINDOW_SCREEN: SystemScreen<'shopWindow'> = {
  title: msg('Shop window'),
  size: 'large',
  mount: (body) => ({
    update({ now }) {
      const names = now.stands.flatMap((id) => (id ? [RECIPES[id].name] : []));
      setText(body, say(asList(names, 'and')));
    },
  }),
};
