import { msg } from '../../../shared/text/phrase';
import type { SystemScreen } from '../../ui/system-screen';

export const SHIPS_SCREEN: SystemScreen<'ships'> = {
  title: msg('Ships'),
  size: 'large',
  mount: () => ({ update() {} }),
};
