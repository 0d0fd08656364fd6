/** Whether the host's content security policy has just stopped a worker, and not merely noted it. */
export const blocksWorkers = (event: SecurityPolicyViolationEvent): boolean =>
  event.disposition !== 'report' && /^(worker|child)-src/.test(event.effectiveDirective);

/** The cause and the remedy. */
export const blocked = (what: string): string =>
  `this host’s content security policy blocks ${what}. Whoever runs the host can allow “worker-src 'self' blob:”`;
