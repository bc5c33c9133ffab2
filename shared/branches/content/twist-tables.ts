/** Each twist keeps its table beside its rules. The screens may read only content, and so have them from here. */
export { HEIRLOOMS } from '../heirlooms/heirlooms';
export { LINE, STATIONS, WARES } from '../route/stations';
export { GOODS, ORDERS } from '../ships/goods';
export { FEATURES, HELPS } from '../stair/helps';
