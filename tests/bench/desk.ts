import { execFileSync, spawn } from 'node:child_process';
import { closeSync, openSync, readSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';

export interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}

const PIXEL = 4;

/** The virtual desktop as a player has it: a screen to look at, a mouse and a keyboard. Nothing attaches to the game. */
export class Desk {
  private readonly hand = spawn('xdotool', ['-'], { stdio: ['pipe', 'ignore', 'inherit'] });
  private readonly screen: number;
  private readonly firstPixel: number;
  private readonly rowLength: number;

  /** `folder` is Xvfb's -fbdir, where it keeps the screen as an XWD file. */
  constructor(folder: string) {
    this.screen = openSync(path.join(folder, 'Xvfb_screen0'), 'r');
    const header = Buffer.alloc(100);
    readSync(this.screen, header, 0, header.length, 0);
    this.firstPixel = header.readUInt32BE(0) + header.readUInt32BE(76) * 12;
    this.rowLength = header.readUInt32BE(48);
  }

  look({ x, y, width, height }: Area): Buffer {
    const pixels = Buffer.alloc(width * height * PIXEL);
    for (let row = 0; row < height; row++) {
      const position = this.firstPixel + (y + row) * this.rowLength + x * PIXEL;
      readSync(this.screen, pixels, row * width * PIXEL, width * PIXEL, position);
    }
    return pixels;
  }

  /** Whether an area holds dark text. */
  hasWriting(area: Area): boolean {
    const greens = this.look(area).filter((_, index) => index % PIXEL === 1);
    return greens.some((green) => green < 110) && greens.some((green) => green > 130);
  }

  hasIcing(area: Area): boolean {
    const pixels = this.look(area);
    let pink = 0;
    for (let at = 0; at < pixels.length; at += PIXEL) {
      const [blue, green, red] = [pixels[at]!, pixels[at + 1]!, pixels[at + 2]!];
      if (red > 220 && green < 205 && blue > green + 10) pink++;
    }
    return pink > pixels.length / PIXEL / 3;
  }

  pointAt(x: number, y: number): void {
    this.do(`mousemove ${x} ${y}`);
  }

  pointAway(): void {
    this.pointAt(0, 0);
  }

  click(): void {
    this.do('mousedown 1 mouseup 1');
  }

  clickTrayIcon(): void {
    this.pointAt(1588, 988);
    this.click();
  }

  closeWindow(): void {
    this.do('key alt+F4');
  }

  /** Gives back a way to restore the window. */
  minimiseWindow(): () => void {
    const window = execFileSync('xdotool', ['getactivewindow'], { encoding: 'utf8' }).trim();
    execFileSync('xdotool', ['windowminimize', window]);
    return () => void execFileSync('xdotool', ['windowactivate', window]);
  }

  leave(): void {
    this.hand.kill();
    closeSync(this.screen);
  }

  private do(command: string): void {
    this.hand.stdin.write(`${command}\n`);
  }
}

/** Resolves to the moment at which `isSo` first holds. */
export async function until(what: string, isSo: () => boolean, everyMs = 2): Promise<number> {
  const deadline = performance.now() + 30_000;
  while (!isSo()) {
    if (performance.now() > deadline) throw new Error(`Gave up waiting until ${what}`);
    await pause(everyMs);
  }
  return performance.now();
}
