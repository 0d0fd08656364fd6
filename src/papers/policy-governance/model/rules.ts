import type { Fact, Rule } from './matcher';

/** Four of the reference implementation's rules, restated as joins. */
export const RULES = {
  geography: {
    patterns: [
      ['Key', 'user', 'key'],
      ['Location', 'user', 'country'],
    ],
    allowed: { country: ['US'] },
  },
  institution: {
    patterns: [
      ['Key', 'user', 'key'],
      ['Affiliation', 'user', 'place'],
    ],
    allowed: { place: ['UniA'] },
  },
  ethics: {
    patterns: [
      ['Key', 'user', 'key'],
      ['Team', 'user', 'lead'],
      ['Owns', 'lead', 'project'],
      ['Affiliation', 'lead', 'place'],
      ['Approval', 'project', 'board'],
      ['Accreditation', 'board', 'place'],
      ['Use', 'project', 'purpose'],
    ],
  },
  nonprofit: {
    patterns: [
      ['Key', 'user', 'key'],
      ['Team', 'user', 'lead'],
      ['Owns', 'lead', 'project'],
      ['Use', 'project', 'purpose'],
      ['Agreement', 'user', 'terms'],
    ],
    prohibited: { purpose: ['commercial'] },
  },
} satisfies Record<string, Rule>;

export type RuleName = keyof typeof RULES;
export const RULE_NAMES = Object.keys(RULES) as RuleName[];

const fact = (type: string, subject: string, value: string): Fact => ({ type, subject, value });

/** Everything that Ada could have in her wallet. */
export const CARDS = {
  key: fact('Key', 'Ada', 'key 1'),
  location: fact('Location', 'Ada', 'US'),
  affiliation: fact('Affiliation', 'Ada', 'UniA'),
  team: fact('Team', 'Ada', 'Dr Lee'),
  owns: fact('Owns', 'Dr Lee', 'Project'),
  lead: fact('Affiliation', 'Dr Lee', 'UniA'),
  approval: fact('Approval', 'Project', 'Board'),
  accreditation: fact('Accreditation', 'Board', 'UniA'),
  use: fact('Use', 'Project', 'research'),
  agreement: fact('Agreement', 'Ada', 'terms'),
};

export type CardName = keyof typeof CARDS;
export const CARD_NAMES = Object.keys(CARDS) as CardName[];

/** What the hospitals first agree, and the cards that meet it. */
export const FIRST_RULES: RuleName[] = ['geography', 'institution'];
export const FIRST_CARDS: CardName[] = ['key', 'location', 'affiliation'];

/** The same once ethics approval is needed. */
export const WITH_ETHICS: RuleName[] = [...FIRST_RULES, 'ethics'];
export const WITH_PAPERS = CARD_NAMES.filter((name) => name !== 'agreement');

/** Of a ticket, in minutes. */
export const LIFETIME = 30;
