export const LAB_JOBS = {
  census: async () => (await import('./census')).takeCensus,
  measure: async () => (await import('./tally')).measure,
  members: async () => (await import('./tally')).membersOf,
  conjecture: async () => (await import('./claims')).checkConjecture,
  catalogueClaim: async () => (await import('./claims')).checkCatalogue,
  statement: async () => (await import('./claims')).checkStatement,
};
