import { drawCardFace, drawCardToken } from '../../art/weeks/cards';
import { drawImprovement } from '../../art/weeks/improvements';
import { drawFoldedPaper, drawManagerFace, drawReputation } from '../../art/weeks/press';
import { drawShopfront, drawTierToken } from '../../art/weeks/shopfront';
import { cachedPictures } from '../../ui/pictures';

export const faceUrl = cachedPictures(drawCardFace);
export const tokenUrl = cachedPictures(drawCardToken);
export const shopfrontUrl = cachedPictures(drawShopfront);
export const tierUrl = cachedPictures(drawTierToken);
export const improvementUrl = cachedPictures(drawImprovement);
export const paperUrl = cachedPictures(drawFoldedPaper);
export const reputationUrl = cachedPictures(drawReputation);
export const managerUrl = cachedPictures(drawManagerFace);
