// The sheets of a workbook, and the text of their cells. Ready-made readers fill in every blank up to the furthest
// cell, and do not tell a blank from an error or from a formula that was never calculated.
import { columnIn } from './cells';
import { notAWorkbook, unpack, walk } from './xlsx-parts';

export interface Worksheet {
  readonly name: string;
  readonly isHidden: boolean;
  readonly part: Uint8Array;
}

export interface Cell {
  /** From 1. */
  readonly line: number;
  /** From 0. */
  readonly column: number;
  readonly text: string;
  /** Why the cell has no value, though it is not blank. */
  readonly fault?: string;
}

/** A cell as the file has it. */
interface StoredCell {
  type?: string;
  style?: number;
  value?: string;
  hasFormula?: boolean;
}

const DATE_FORMAT_IDS = /^(1[4-9]|2[0-27-9]|3[0-6]|4[5-7]|5[0-8])$/;
const DAY = 86_400_000;

const isDateFormat = (code: string): boolean =>
  /[dmyhs]/i.test(code.replace(/"[^"]*"|\[[^[\]]*\]|[\\_*]./g, ''));

const isTrue = (text?: string): boolean => text === '1' || text === 'true';

/** Excel writes a control character as `_x000D_`. */
const unescaped = (text: string): string =>
  text.replace(/_x([\dA-F]{4})_/g, (_, code: string) => String.fromCharCode(parseInt(code, 16)));

export class Workbook {
  /** Sheets that are only a chart are not among them. */
  readonly sheets: Worksheet[] = [];
  private readonly strings: string[] = [];
  private readonly isDateStyle: boolean[] = [];
  private dayZero = Date.UTC(1899, 11, 30);
  /** A program that cannot calculate asks Excel to do so on opening, and may store 0 for every formula. */
  private awaitsCalculation = false;

  constructor(bytes: Uint8Array) {
    const parts = unpack(bytes);
    const worksheets = new Map<string | undefined, Uint8Array | undefined>();
    const related = new Map<string, Uint8Array | undefined>();
    walk(parts.get('xl/_rels/workbook.xml.rels'), {
      open(_, attribute) {
        const target = attribute('Target')?.toLowerCase() ?? '';
        const part = parts.get(target.startsWith('/') ? target.slice(1) : `xl/${target}`);
        const type = attribute('Type')?.split('/').at(-1) ?? '';
        if (type === 'worksheet') worksheets.set(attribute('Id'), part);
        else related.set(type, part);
      },
    });
    const met = new Set<Uint8Array>();
    walk(parts.get('xl/workbook.xml'), {
      open: (element, attribute) => {
        if (element === 'workbookPr' && isTrue(attribute('date1904'))) this.dayZero = Date.UTC(1904, 0, 1);
        if (element === 'calcPr') this.awaitsCalculation = isTrue(attribute('fullCalcOnLoad'));
        if (element !== 'sheet' || !worksheets.has(attribute('id'))) return;
        const part = worksheets.get(attribute('id'));
        if (!part || met.has(part)) throw notAWorkbook();
        met.add(part);
        const isHidden = (attribute('state') ?? 'visible') !== 'visible';
        this.sheets.push({ name: attribute('name') ?? '', isHidden, part });
      },
    });
    if (related.get('sharedStrings')) this.readStrings(related.get('sharedStrings'));
    if (related.get('styles')) this.readStyles(related.get('styles'));
  }

  /** Visits the cells that are not blank, in the file's order. */
  forEachCell({ part }: Worksheet, visit: (cell: Cell) => void): void {
    let line = 0;
    let column = -1;
    let stored: StoredCell = {};
    let isPhonetic = false;
    walk(part, {
      open(element, attribute) {
        if (element === 'row') {
          line = Number(attribute('r') ?? line + 1);
          column = -1;
        } else if (element === 'c') {
          const reference = attribute('r');
          column = reference ? columnIn(reference) : column + 1;
          stored = { type: attribute('t'), style: Number(attribute('s') ?? 0) };
        } else if (element === 'f') stored.hasFormula = true;
        else if (element === 'rPh') isPhonetic = true;
      },
      close: (element, text) => {
        if (element === 'v') stored.value = text;
        else if (element === 't' && !isPhonetic) stored.value = (stored.value ?? '') + text;
        else if (element === 'rPh') isPhonetic = false;
        else if (element === 'c') {
          const fault = this.faultIn(stored);
          const shown = fault ? '' : this.textOf(stored);
          if (fault || shown.trim()) visit({ line, column, text: shown, fault });
        }
      },
    });
  }

  private faultIn({ type, value, hasFormula }: StoredCell): string | undefined {
    if (type === 'e') return `holds the error ${value?.match(/^#[\w/!?]{1,20}/)?.[0] ?? 'of a formula'}`;
    const isCalculated =
      type === 'str' ? value !== undefined : value && !(value === '0' && this.awaitsCalculation);
    return hasFormula && !isCalculated ? 'holds a formula that has not been calculated' : undefined;
  }

  private textOf({ type = 'n', style = 0, value = '' }: StoredCell): string {
    if (value === '') return '';
    if (type === 'b') return String(isTrue(value));
    if (type === 's') {
      if (!(Number(value) in this.strings)) throw notAWorkbook();
      return this.strings[Number(value)];
    }
    const number = Number(value);
    if (type !== 'n' || Number.isNaN(number)) return unescaped(value);
    // A spreadsheet shows 15 digits. The rest of a stored number is noise, as in 0.30000000000000004.
    if (!this.isDateStyle[style]) return String(Number(number.toPrecision(15)));
    const date: string | null = new Date(this.dayZero + Math.round(number * DAY)).toJSON();
    return date?.replace('T00:00:00.000Z', '') ?? '#####';
  }

  private readStrings(part?: Uint8Array): void {
    let whole = '';
    let isPhonetic = false;
    walk(part, {
      open(element) {
        if (element === 'si') whole = '';
        else if (element === 'rPh') isPhonetic = true;
      },
      close: (element, text) => {
        if (element === 't' && !isPhonetic) whole += text;
        else if (element === 'rPh') isPhonetic = false;
        else if (element === 'si') this.strings.push(unescaped(whole));
      },
    });
  }

  private readStyles(part?: Uint8Array): void {
    const isDate = new Map<string | undefined, boolean>();
    let isInCellStyles = false;
    walk(part, {
      open: (element, attribute) => {
        const id = attribute('numFmtId');
        if (element === 'numFmt') isDate.set(id, isDateFormat(attribute('formatCode') ?? ''));
        else if (element === 'cellXfs') isInCellStyles = true;
        else if (element === 'xf' && isInCellStyles)
          this.isDateStyle.push(isDate.get(id) ?? DATE_FORMAT_IDS.test(id ?? ''));
      },
      close(element) {
        if (element === 'cellXfs') isInCellStyles = false;
      },
    });
  }
}
