import { msg } from '../../../shared/text/phrase';
import type { SystemScreen } from '../../ui/system-screen';

export const STAIR_SCREEN: SystemScreen<'stair'> = {
  title: msg('The stair'),
  size: 'large',
  mount: () => ({ update() {} }),
};
