import { drawGood, drawStack } from '../../art/branches/twists/goods';
import { drawJetty, drawShip, drawTradeWind } from '../../art/branches/twists/quay';
import { cachedPictures } from '../../ui/pictures';

export const goodUrl = cachedPictures(drawGood);
export const stackUrl = cachedPictures(drawStack);
export const shipUrl = cachedPictures(drawShip);
export const jettyUrl = cachedPictures(drawJetty);
export const windUrl = cachedPictures(drawTradeWind);
