export const LAB_JOBS = {
  census: async () => (await import('./census')).takeCensus,
  censusMembers: async () => (await import('./census')).censusMembers,
  conjecture: async () => (await import('./claims')).checkConjecture,
  catalogueClaim: async () => (await import('./catalogue-claim')).checkCatalogue,
  statement: async () => (await import('./claims')).checkStatement,
};
