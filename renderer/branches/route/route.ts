import { msg } from '../../../shared/text/phrase';
import type { SystemScreen } from '../../ui/system-screen';

export const ROUTE_SCREEN: SystemScreen<'route'> = {
  title: msg('The route'),
  size: 'large',
  mount: () => ({ update() {} }),
};
