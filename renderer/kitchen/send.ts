import type { KitchenAction } from '../../shared/kitchen/actions';

export type Send = (action: KitchenAction) => void;
