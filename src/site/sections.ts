/** The pages that every other page links to. */
export const SECTIONS = {
  'paths/': 'Paths',
  'figures/': 'Figures',
  'practice/': 'Practice',
  'teach/': 'Teach',
  'glossary/': 'Glossary',
  'search/': 'Search',
  'about/': 'About',
};
