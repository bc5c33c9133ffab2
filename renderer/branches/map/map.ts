import { msg } from '../../../shared/text/phrase';
import type { SystemScreen } from '../../ui/system-screen';

export const MAP_SCREEN: SystemScreen<'branches'> = {
  title: msg('Branches'),
  size: 'large',
  mount: () => ({ update() {} }),
};
