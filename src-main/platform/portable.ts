// What every `#native/…` import stands for in a build without Node. See "imports" in package.json.
import { InputError } from '../base/errors';

export { outlineOf } from '../figures/drawing/mathjax';

export const tableMemory = (bytes: number): ArrayBufferLike => new ArrayBuffer(bytes);

const lacking = (what: string) => (): never => {
  throw new InputError(`${what} needs the desktop app.`);
};

export const writePng = lacking('Writing a PNG');
export const writePdf = lacking('Writing a PDF');
export const latexOutlines = lacking('LaTeX with letters of this script');
export const hasProver = false;
export const openProver = lacking('A proof for every size');
