/** Each twist, and the rosettes' tree, keeps its table beside its rules. The screens may read only content, and so have them from here. */
export { HEIRLOOMS } from '../heirlooms/heirlooms';
export { PRIVILEGE_IDS, PRIVILEGES } from '../rosettes/tree';
export { LINE, STATION_IDS, STATIONS, WARE_IDS, WARES } from '../route/stations';
export { GOODS, ORDERS } from '../ships/goods';
export { FEATURE_IDS, FEATURES, HELPS } from '../stair/helps';
