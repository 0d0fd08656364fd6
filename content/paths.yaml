newcomer:
  order: 1
  title: New to machine learning research
  summary: Five ideas that need little more than averages and vectors, easiest first.
  steps:
    - {
        slug: robust-recourse,
        why: 'A refused loan, a letter of advice and a forest of decision trees.',
      }
    - {
        slug: tree-compression,
        why: 'Two field guides name every penguin alike. How many more do?',
      }
    - {
        slug: preference-embeddings,
        why: 'Opinions on placards become points, and training moves them.',
      }
    - { slug: dial, why: 'A first look inside a network, with one knob to turn.' }
    - { slug: framing-factorial, why: 'How an experiment finds which of three causes matters.' }
safety:
  order: 2
  title: A course on AI safety
  summary: First what a safety score can hide, then how attacks work, then five defences.
  steps:
    - { slug: expected-harm, why: 'What should a safety score count?' }
    - { slug: concept-safety, why: 'What does its average hide?' }
    - { slug: evaluation-awareness, why: 'Can you trust a test that the model has noticed?' }
    - { slug: thinking-safety, why: 'When is a refusal decided?' }
    - { slug: framing-factorial, why: 'Take an attack apart, one ingredient at a time.' }
    - { slug: reconstruction-concealment, why: 'Why a filter must read as well as the model does.' }
    - { slug: dace, why: 'Train against an attacker who keeps exploring.' }
    - { slug: dial, why: 'Steer refusals, with a guaranteed limit.' }
    - { slug: safemoe, why: 'Answer safely instead of refusing.' }
    - { slug: decoupled-safety, why: 'Steer an image while it forms.' }
    - { slug: flow-hijacking, why: 'Defend a photo when the model is not yours.' }
interpretability:
  order: 3
  title: A course on interpretability
  summary: From reading what a model represents to changing it and watching what follows.
  steps:
    - { slug: preference-embeddings, why: 'What does nearness mean inside a model?' }
    - { slug: expected-harm, why: 'Probes, and why readable does not mean used.' }
    - { slug: thinking-safety, why: 'A probe that calls the answer early, and how to score it.' }
    - { slug: evaluation-awareness, why: 'Why intervening tells you more than watching.' }
    - { slug: acc-circuits, why: 'Trace attention back to the few signals that cause it.' }
    - { slug: dc-sae, why: 'Sparse features, split into content and style, then swapped.' }
decisions:
  order: 4
  title: A course on fair and robust decisions
  summary: Decisions that must hold up for everyone affected, and in a world that moves.
  steps:
    - { slug: tree-compression, why: 'Many models fit the same data. How many really differ?' }
    - { slug: robust-recourse, why: 'Advice that survives the choice among them.' }
    - { slug: fair-ranking, why: 'Fairness as an objective, and prices as its solution.' }
    - { slug: dyna-saur, why: 'Acting safely while the model is still unsure.' }
    - { slug: policy-governance, why: 'Who decides, and who enforces, when data is shared.' }
