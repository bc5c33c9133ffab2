type Pen = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;
type Attributes = Partial<Record<string, string>>;

const TAG = /<(\/?)(\w+)([^>]*)>/g;
const ATTRIBUTE = /([\w-]+)="([^"]*)"/g;
const TRANSFORM = /(\w+)\(([^)]*)\)/g;

/**
 * Paints a picture from the art kits straight onto a canvas. Given to the browser as an image, every shape
 * would become a node with a style and a layout: 15 MB for a late bakery.
 * It knows only what the kits write: groups, clips, and flat-coloured paths, boxes and ovals.
 */
export function brushOnto(pen: Pen, svg: string): void {
  const inherited: Attributes[] = [];
  const clips = new Map<string, Path2D>();
  let clipBeingDefined: string | undefined;
  pen.lineCap = pen.lineJoin = 'round';

  for (const [, closes, tag = '', text = ''] of svg.matchAll(TAG)) {
    const own: Attributes = {};
    for (const [, name = '', value] of text.matchAll(ATTRIBUTE)) own[name] = value;

    if (tag === 'clipPath') {
      clipBeingDefined = closes ? undefined : `url(#${own.id})`;
    } else if (clipBeingDefined) {
      clips.set(clipBeingDefined, outlineOf(tag, own));
    } else if (closes) {
      inherited.pop();
      pen.restore();
    } else {
      const style = { ...inherited.at(-1), ...own };
      const clip = clips.get(own['clip-path'] ?? '');
      pen.save();
      transform(pen, own.transform ?? '');
      if (clip) pen.clip(clip);
      if (tag === 'svg' || tag === 'g') inherited.push(style);
      else {
        ink(pen, outlineOf(tag, own), style);
        pen.restore();
      }
    }
  }
}

function transform(pen: Pen, steps: string): void {
  for (const [, step, numbers = ''] of steps.matchAll(TRANSFORM)) {
    const [first = 0, second] = numbers.split(' ').map(Number);
    if (step === 'translate') pen.translate(first, second ?? 0);
    if (step === 'scale') pen.scale(first, second ?? first);
    if (step === 'rotate') pen.rotate((first * Math.PI) / 180);
  }
}

function outlineOf(tag: string, own: Attributes): Path2D {
  const outline = new Path2D(own.d);
  const read = (name: string) => Number(own[name]);
  if (tag === 'rect') outline.roundRect(read('x'), read('y'), read('width'), read('height'), read('rx'));
  else if (tag === 'ellipse')
    outline.ellipse(read('cx'), read('cy'), read('rx'), read('ry'), 0, 0, 2 * Math.PI);
  else if (tag !== 'path') throw new Error(`The brush cannot paint a <${tag}>`);
  return outline;
}

function ink(pen: Pen, outline: Path2D, style: Attributes): void {
  const { fill = 'none', stroke = 'none', opacity = 1 } = style;
  pen.globalAlpha = Number(opacity);
  if (fill !== 'none') {
    pen.fillStyle = fill;
    pen.fill(outline, style['fill-rule'] === 'evenodd' ? 'evenodd' : 'nonzero');
  }
  if (stroke === 'none') return;
  pen.strokeStyle = stroke;
  pen.lineWidth = Number(style['stroke-width']);
  if (style['stroke-dasharray']) pen.setLineDash(style['stroke-dasharray'].split(' ').map(Number));
  pen.stroke(outline);
}
