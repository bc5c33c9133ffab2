import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { Resvg } from '@resvg/resvg-js';
import { INK, PAINT } from '../renderer/art/palette';

const FOLDER = path.join(import.meta.dirname, 'icons');
const ICO_SIZES = [16, 24, 32, 48, 64, 128, 256];
const ICNS_SIZES = { ic11: 32, ic12: 64, ic07: 128, ic08: 256, ic13: 256, ic09: 512, ic14: 512, ic10: 1024 };

const donut = readFileSync(path.join(FOLDER, 'icon.svg'), 'utf8');
const template = readFileSync(path.join(FOLDER, 'tray-template.svg'), 'utf8');

function png(svg: string, size: number): Buffer {
  return new Resvg(svg, { fitTo: { mode: 'width', value: size }, font: { loadSystemFonts: false } })
    .render()
    .asPng();
}

function ico(svg: string): Buffer {
  const header = Buffer.alloc(6 + 16 * ICO_SIZES.length);
  header.writeUInt16LE(1, 2);
  header.writeUInt16LE(ICO_SIZES.length, 4);
  let offset = header.length;
  const pictures = ICO_SIZES.map((size, index) => {
    const picture = png(svg, size);
    const entry = header.subarray(6 + 16 * index);
    // Width and height (0 means 256), no palette, one plane, 32 bits a pixel.
    entry.set([size % 256, size % 256, 0, 0, 1, 0, 32, 0]);
    entry.writeUInt32LE(picture.length, 8);
    entry.writeUInt32LE(offset, 12);
    offset += picture.length;
    return picture;
  });
  return Buffer.concat([header, ...pictures]);
}

function icns(svg: string): Buffer {
  const chunk = (type: string, body: Buffer) => {
    const header = Buffer.alloc(8, type);
    header.writeUInt32BE(header.length + body.length, 4);
    return Buffer.concat([header, body]);
  };
  return chunk(
    'icns',
    Buffer.concat(Object.entries(ICNS_SIZES).map(([type, size]) => chunk(type, png(svg, size)))),
  );
}

/** A star at the top right, so that a waiting golden donut shows by shape as well as by colour. */
function withSparkle(svg: string, size: number, paint: string): string {
  const star = 'M24 .8Q25 7 31.2 8Q25 9 24 15.2Q23 9 16.8 8Q23 7 24 .8z';
  return svg.replace('</svg>', `<path transform="scale(${size / 32})" d="${star}" ${paint}/></svg>`);
}

/** The same picture, smaller, in the corner opposite the sparkle. */
function makeRoom(svg: string): string {
  return svg.replace(/(<svg[^>]*>)(.*)<\/svg>/s, '$1<g transform="translate(-1 6) scale(.85)">$2</g></svg>');
}

const gilded = donut
  .replace(PAINT.strawberry[1], PAINT.butter[1])
  .replace(PAINT.strawberry[2], PAINT.butter[2]);
const trayIcons = [
  { name: 'tray', svg: donut, size: 32 },
  {
    name: 'tray-golden',
    svg: withSparkle(gilded, 512, `fill="#fff" stroke="${INK}" stroke-width="1.2"`),
    size: 32,
  },
  { name: 'trayTemplate', svg: template, size: 16 },
  { name: 'tray-goldenTemplate', svg: withSparkle(makeRoom(template), 32, ''), size: 16 },
];

const save = (name: string, bytes: Buffer) => writeFileSync(path.join(FOLDER, name), bytes);
save('icon.png', png(donut, 512));
// A window keeps its icon in memory several times over.
save('window.png', png(donut, 128));
save('icon.ico', ico(donut));
save('icon.icns', icns(donut));
for (const { name, svg, size } of trayIcons) {
  save(`${name}.png`, png(svg, size));
  save(`${name}@2x.png`, png(svg, size * 2));
}
