import { CHAIN } from '../../../shared/cafe/content/ordinary-day';
import type { Point } from '../../../shared/cafe/content/room';
import { distance } from '../../../shared/cafe/movement';
import { link } from '../../art/cafe/tokens';
import { PAINT } from '../../art/palette';
import { PROPS } from './cast';
import type { Marks } from './marks';
import type { Scene } from './scene';
import type { Sprite } from './sprites';

/** The score board counts the rest. */
const MOST_LINKS_SHOWN = 30;
const LINK_LENGTH = 14;
/** The first link hangs clear of the player's feet. */
const LEAD = 34;

const LINKS = [PAINT.strawberry, PAINT.butter, PAINT.mint, PAINT.blueberry].map(([, colour]): Sprite => ({
  key: `link ${colour}`,
  box: [-14, -12, 28, 24],
  draw: () => link(colour),
}));

export const linkSprite = (index: number) => LINKS[index % LINKS.length] as Sprite;

/** A paper chain that the player trails behind them. It lies on the floor, and so under every order. */
export function createChain() {
  let links: Point[] = [];
  let broken: Point[] = [];
  return {
    /** Where its links lay when it was last whole. */
    lastLinks: () => (links.length > 0 ? links : broken),

    paint(marks: Marks, { shift: { chain, player } }: Scene): void {
      if (chain === 0 && links.length > 0) broken = links;
      let ahead: Point = player;
      links = Array.from({ length: Math.min(chain, MOST_LINKS_SHOWN) }, (_, index) => {
        const length = index === 0 ? LEAD : LINK_LENGTH;
        return (ahead = pulled(links[index] ?? { x: ahead.x - length, y: ahead.y }, ahead, length));
      });
      links.forEach(({ x, y }, index) => marks.sprite(linkSprite(index), x, y));
      // A coin hangs from each link that earned a tip.
      for (const { x, y } of links.filter((_, index) => (index + 1) % CHAIN.tipEvery === 0))
        marks.sprite(PROPS.coin, x, y);
    },
  };
}

/** Always taut, so that the chain never bunches up and its length can be seen. */
function pulled(point: Point, ahead: Point, length: number): Point {
  const share = length / (distance(point, ahead) || 1);
  return { x: ahead.x + (point.x - ahead.x) * share, y: ahead.y + (point.y - ahead.y) * share };
}
