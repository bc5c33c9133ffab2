import { INK, PAINT } from '../../art/palette';
import { mountCanvas } from '../../ui/canvas';
import { FONTS } from '../../ui/lettering';

const LIFE_MS = 750;
const CRUMBS_PER_BURST = 5;
/** Enough for 16 clicks a second. Any faster, and the oldest burst is reused as it fades. */
const BURSTS = 12;
const GRAVITY = 330;
const NUMBER_SIZE = 24;
const NUMBER_RISE = 150;
/** A number takes this long to rise by its own height. A click that comes sooner throws crumbs alone. */
const NUMBER_GAP_MS = 105;

/**
 * The crumbs and the rising "+1" of each click. One canvas and a fixed pool, drawn only while
 * something is in the air: an element apiece would be dozens of layers at speed.
 */
export function mountCrumbs(canvas: HTMLCanvasElement) {
  let size = { width: 0, height: 0 };
  // Whatever is in the air is drawn afresh in the next frame.
  const pen = mountCanvas(canvas, { repaint: (latest) => (size = latest) });
  const bursts = Array.from({ length: BURSTS }, () => ({ x: 0, y: 0, text: '', seed: 0, bornAt: -Infinity }));
  let colours: readonly string[] = [];
  let thrown = 0;
  let numberedAt = -Infinity;

  /** Answers whether anything is still in the air. */
  function draw(): boolean {
    const now = performance.now();
    pen.reset();
    pen.scale(devicePixelRatio, devicePixelRatio);
    pen.font = `600 ${NUMBER_SIZE}px ${FONTS}`;
    pen.textAlign = 'center';
    pen.lineCap = pen.lineJoin = 'round';
    const ageOf = ({ bornAt }: Burst) => (now - bornAt) / LIFE_MS;
    const inTheAir = bursts.filter((burst) => ageOf(burst) < 1);
    for (const burst of inTheAir) drawCrumbs(pen, burst, ageOf(burst), colours);
    for (const burst of inTheAir) if (burst.text) drawNumber(pen, burst, ageOf(burst));
    // An empty canvas would still hold its pixels.
    if (inTheAir.length === 0) canvas.width = 0;
    return inTheAir.length > 0;
  }

  function throwFrom(clientX: number, clientY: number, text: string): void {
    const { left, top } = canvas.getBoundingClientRect();
    const bornAt = performance.now();
    const hasRoom = bornAt - numberedAt >= NUMBER_GAP_MS;
    if (hasRoom) numberedAt = bornAt;
    bursts[thrown++ % BURSTS] = {
      x: clientX - left,
      y: clientY - top,
      text: hasRoom ? text : '',
      seed: Math.random(),
      bornAt,
    };
    if (canvas.width !== size.width || canvas.height !== size.height) Object.assign(canvas, size);
  }

  return { throwFrom, draw, colour: (latest: readonly string[]) => void (colours = latest) };
}

interface Burst {
  x: number;
  y: number;
  text: string;
  seed: number;
  bornAt: number;
}

function opacityAt(age: number): number {
  return Math.min(1, (1 - age) * 3);
}

function drawCrumbs(
  pen: CanvasRenderingContext2D,
  { x, y, seed }: Burst,
  age: number,
  colours: readonly string[],
): void {
  pen.globalAlpha = opacityAt(age);
  pen.lineWidth = 6;
  for (let crumb = 0; crumb < CRUMBS_PER_BURST; crumb++) {
    const heading = ((crumb + seed) / CRUMBS_PER_BURST) * Math.PI;
    const flown = age * (150 + ((crumb * 37 + seed * 900) % 90));
    const left = x + Math.cos(heading) * flown * 0.7;
    const top = y - Math.sin(heading) * flown + GRAVITY * age * age;
    const spin = heading * 5 + age * 9;
    pen.strokeStyle = colours[Math.floor(crumb + seed * colours.length) % colours.length] ?? INK;
    pen.beginPath();
    pen.moveTo(left, top);
    pen.lineTo(left + Math.cos(spin) * 7, top + Math.sin(spin) * 7);
    pen.stroke();
  }
}

function drawNumber(pen: CanvasRenderingContext2D, { x, y, text, seed }: Burst, age: number): void {
  const margin = pen.measureText(text).width / 2 + 4;
  const drifted = x + (seed - 0.5) * 150 * age;
  const left = Math.min(Math.max(drifted, margin), pen.canvas.width / devicePixelRatio - margin);
  const top = y - 14 - age * NUMBER_RISE;
  // It fades before the top edge can cut it.
  pen.globalAlpha = Math.min(opacityAt(age), Math.max(0, top / NUMBER_SIZE - 0.5));
  pen.lineWidth = 5;
  pen.strokeStyle = INK;
  pen.strokeText(text, left, top);
  pen.fillStyle = PAINT.cream[0];
  pen.fillText(text, left, top);
}
