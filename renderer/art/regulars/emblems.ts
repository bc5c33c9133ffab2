import { shrunk } from '../forms';
import { keepsakeShapes } from './keepsakes';
import { TOKEN_ART } from './tokens';

const fromToken = (shapes: string) => shrunk(shapes, 0, 0, 0.52);

/** For the medals of the regulars' achievements, by what each counts. */
export const REGULARS_EMBLEMS = {
  chapters: fromToken(TOKEN_ART.story),
  chaptersReread: fromToken(TOKEN_ART.story),
  storiesBegun: fromToken(TOKEN_ART.request),
  requestsInHand: fromToken(TOKEN_ART.met),
  suitedSpecials: fromToken(TOKEN_ART.tastes),
  favours: fromToken(TOKEN_ART.favour),
  keepsakes: shrunk(keepsakeShapes('banker'), 0, 9, 0.42),
  storiesFinished: fromToken(TOKEN_ART.settled),
};
