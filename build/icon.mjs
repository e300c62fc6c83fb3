// Renders the icon for electron-builder, which makes each system's own format from these files.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { Resvg } from '@resvg/resvg-js';

const svg = readFileSync(new URL('icon.svg', import.meta.url));
const folder = new URL('../.cache/icons/', import.meta.url);

mkdirSync(folder, { recursive: true });
for (const size of [16, 32, 48, 64, 128, 256, 512, 1024]) {
  const image = new Resvg(svg, { fitTo: { mode: 'width', value: size }, font: { loadSystemFonts: false } });
  writeFileSync(new URL(`${size}x${size}.png`, folder), image.render().asPng());
}
