// A backtracking matcher that knows no rule: rules are data.

export interface Fact {
  type: string;
  subject: string;
  value: string;
}

/** A fact with variables for its subject and value. A repeated variable must be the same entity. */
export type Pattern = [type: string, subject: string, value: string];

export interface Rule {
  patterns: Pattern[];
  /** The owner's reference values, by variable. */
  allowed?: Record<string, string[]>;
  prohibited?: Record<string, string[]>;
}

export interface Match {
  bindings: Record<string, string>;
  /** The facts relied on, one per pattern. */
  facts: Fact[];
}

export function match(
  rule: Rule,
  facts: Fact[],
  sofar: Match = { bindings: {}, facts: [] },
): Match | undefined {
  const pattern = rule.patterns[sofar.facts.length];
  if (!pattern) return sofar;
  const [type, subject, value] = pattern;
  for (const fact of facts.filter((fact) => fact.type === type)) {
    const bindings = { ...sofar.bindings };
    const binds = (variable: string, entity: string): boolean =>
      (bindings[variable] ??= entity) === entity &&
      (rule.allowed?.[variable]?.includes(entity) ?? true) &&
      !rule.prohibited?.[variable]?.includes(entity);
    const found =
      binds(subject, fact.subject) &&
      binds(value, fact.value) &&
      match(rule, facts, { bindings, facts: [...sofar.facts, fact] });
    if (found) return found;
  }
  return undefined;
}

/** One rule that holds when all of these do. They share the `shared` variables and no others. */
export function allOf(rules: Rule[], shared: string[]): Rule {
  const joined: Required<Rule> = { patterns: [], allowed: {}, prohibited: {} };
  rules.forEach((rule, i) => {
    const own = (variable: string): string =>
      shared.includes(variable) ? variable : `${variable}#${i}`;
    for (const [type, subject, value] of rule.patterns)
      joined.patterns.push([type, own(subject), own(value)]);
    for (const list of ['allowed', 'prohibited'] as const) {
      for (const [variable, entities] of Object.entries(rule[list] ?? {}))
        joined[list][own(variable)] = entities;
    }
  });
  return joined;
}

/** Every rule must allow the same person with the same key. An owner with no rules admits nobody. */
export const judge = (rules: Rule[], facts: Fact[], matcher = match): Match | undefined =>
  rules.length ? matcher(allOf(rules, ['user', 'key']), facts) : undefined;
