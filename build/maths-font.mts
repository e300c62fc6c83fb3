import type { Plugin } from 'vite';

/** Alphabets that no command of src-main/base/maths can ask for: Fraktur, sans serif, typewriter and old-style. */
const UNUSED_FILE =
  /mathjax-tex-font[\\/]mjs[\\/]svg[\\/](fraktur|sans-serif|monospace|tex-oldstyle)[\w-]*\.js$/;
const UNUSED_RANGES = [
  [0x1d4d0, 0x1d537],
  [0x1d56c, 0x1d6a3],
  [0x1d756, 0x1d7cd],
  [0x1d7e2, 0x1d7ff],
];
const MAIN_FILE = /mathjax-tex-font[\\/]mjs[\\/]svg[\\/]normal\.js$/;
const GLYPH = /^ *(0x[\dA-F]+): .*\n/gm;

const isUnused = (code: number): boolean => UNUSED_RANGES.some(([low, high]) => code >= low && code <= high);

/** Bundles MathJax with TeX's font in place of its larger default, and only the letters that a formula can use. */
export function mathsFont(): Plugin {
  return {
    name: 'maths-font',
    enforce: 'pre',
    resolveId: {
      filter: { id: /^#default-font\// },
      handler(id, importer) {
        return this.resolve(id.replace('#default-font', '@mathjax/mathjax-tex-font/js'), importer);
      },
    },
    transform: {
      filter: { id: [UNUSED_FILE, MAIN_FILE] },
      handler: (code, id) =>
        code.replace(GLYPH, (line, point) => (UNUSED_FILE.test(id) || isUnused(Number(point)) ? '' : line)),
    },
  };
}
