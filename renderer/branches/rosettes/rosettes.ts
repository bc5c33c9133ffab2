import { msg } from '../../../shared/text/phrase';
import type { SystemScreen } from '../../ui/system-screen';

export const ROSETTES_SCREEN: SystemScreen<'rosettes'> = {
  title: msg('Rosettes'),
  size: 'large',
  mount: () => ({ update() {} }),
};
