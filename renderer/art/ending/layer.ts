import { drawing } from '../drawing';
import { STAGE } from '../regulars/scenes/scenery';

/** A clear sheet the size of the stage, to lay over a backdrop. */
export function drawLayer(...shapes: string[]): string {
  return drawing(STAGE.width, STAGE.height, ...shapes);
}
