import { drawCardFace, drawCardToken } from '../../art/weeks/cards';
import { drawImprovement } from '../../art/weeks/improvements';
import { drawFoldedPaper, drawManagerFace, drawReputation } from '../../art/weeks/press';
import { drawShopfront, drawTierToken } from '../../art/weeks/shopfront';
import { cachedPictures } from '../../ui/pictures';

export const facePicture = cachedPictures(drawCardFace);
export const tokenPicture = cachedPictures(drawCardToken);
export const shopfrontPicture = cachedPictures(drawShopfront);
export const tierPicture = cachedPictures(drawTierToken);
export const improvementPicture = cachedPictures(drawImprovement);
export const paperPicture = cachedPictures(drawFoldedPaper);
export const reputationPicture = cachedPictures(drawReputation);
export const managerPicture = cachedPictures(drawManagerFace);
