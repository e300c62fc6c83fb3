/** As much as is used of saxen, which has no types of its own. */
declare module 'saxen' {
  type Decode = (text: string) => string;

  export class Parser {
    on(
      event: 'openTag',
      hear: (name: string, attributes: () => Record<string, string>, decode: Decode) => void,
    ): void;
    on(event: 'closeTag' | 'cdata', hear: (nameOrText: string) => void): void;
    on(event: 'text', hear: (text: string, decode: Decode) => void): void;
    on(event: 'error', hear: () => void): void;
    parse(xml: string): void;
  }
}
