const ENTITIES: Record<string, string> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&#39;',
};

/** Makes text safe in XML and HTML. Control characters and broken surrogates, which XML forbids, become spaces. */
export function escapeMarkup(text: string): string {
  return text.replace(/[&<>"']/g, (letter) => ENTITIES[letter]).replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, ' ');
}
