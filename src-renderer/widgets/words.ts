export const grouped = (count: number): string => count.toLocaleString('en');

export const RULE_OPTIONS = [
  ['kings', 'A king'],
  ['any', 'Any vertex'],
] as const;
