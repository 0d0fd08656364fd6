adapter:
  term: Adapter
  definition: A small trainable part attached to a large model whose own weights stay fixed. It changes the model’s behaviour at a fraction of the cost of retraining it.
  shown: dial/knob-decision-map/line
hidden-state:
  term: Hidden state
  definition: The list of numbers that one layer of a network hands to the next. It is all that the later layers know about the input.
  shown: thinking-safety/read-the-first-token/states
l-infinity-norm:
  term: L∞ norm
  definition: The size of a vector, measured as its largest coordinate with the sign ignored. For (0.2, −0.7, 0.5) it is 0.7.
seed:
  term: Seed
  definition: The number that starts a random number generator. The same seed replays the same run; a new one gives new starting weights and new data.
sigmoid:
  term: Sigmoid (σ)
  definition: The S-shaped function 1 / (1 + e⁻ˣ). It turns any number into one between 0 and 1.
  shown: dial/two-slots/gate
tanh:
  term: tanh
  definition: An S-shaped function that leaves small numbers almost unchanged, and squashes large ones towards −1 or 1 without passing either.
ablation:
  term: Ablation
  definition: An experiment that removes one part of a system to find out what that part was doing.
llm-judge:
  term: Model judge
  definition: A language model asked to grade another model’s replies, for instance on whether each one is a refusal.
geometric-mean:
  term: Geometric mean
  definition: Multiply n numbers together and take the nth root. For 1 and 9 it is 3, where the ordinary mean is 5. A single zero makes it zero.
frank-wolfe:
  term: Frank-Wolfe
  definition: A relative of gradient descent for problems with constraints. Each round finds the allowed point that the gradient likes best, and moves part of the way towards it.
  shown: fair-ranking/two-prices/again
duality-gap:
  term: Duality gap
  definition: The distance between the score you have and a ceiling that no solution can pass. A tiny gap proves that you are close to the best, without knowing what the best is.
convex-hull:
  term: Convex hull
  definition: All the weighted averages of some points. In a plane, it is the shape that an elastic band makes when stretched around them.
benchmark:
  term: Benchmark
  definition: A fixed set of test questions and a way of scoring the replies, used to compare one model with another.
  shown: evaluation-awareness/watch-or-intervene/pool
attack-success-rate:
  term: Attack success rate
  definition: The share of harmful requests that a model answers when it should have refused. Lower is safer.
linear-probe:
  term: Linear probe
  definition: A weighted sum of a network’s hidden numbers, fitted to predict some fact about the input. It tests whether that fact is easy to read there.
weight-decay:
  term: Weight decay
  definition: A steady pull of every weight towards zero during training. Only the weights that help with the task resist it.
supervised-fine-tuning:
  term: Supervised fine-tuning
  definition: The stage of training in which a language model learns to imitate example conversations, including examples of refusing.
jailbreak:
  term: Jailbreak
  definition: A way of putting a request that gets a model to answer something it was trained to refuse.
decision-tree:
  term: Decision tree
  definition: A model that asks a series of yes-or-no questions about its input, each chosen by the answers so far, until it reaches a leaf that holds its prediction.
decision-boundary:
  term: Decision boundary
  definition: The border between the inputs that a model gives one answer and those that it gives another.
rashomon-set:
  term: Rashomon set
  definition: All the models of some kind that fit the data nearly as well as the best one. It is named after a film in which several people give different accounts of one event.
  shown: tree-compression/two-field-guides/crowd
ensemble:
  term: Ensemble
  definition: A model made of many smaller models, whose answers are combined by a vote or an average.
  shown: tree-compression/squeeze-adaboost/three
adaboost:
  term: AdaBoost
  definition: A way to build an ensemble one model at a time. Each new model is trained with extra weight on the examples that the last one got wrong.
  shown: tree-compression/squeeze-adaboost/hundred
digital-signature:
  term: Digital signature
  definition: A number computed from a message and a secret key. Anyone with the matching public key can check it, and changing the message in any way makes the check fail.
  shown: policy-governance/seal-by-hand/sealing
federated-learning:
  term: Federated learning
  definition: Training one model on data held by several organisations, without gathering that data in one place.
  shown: policy-governance/eight-doors/scans
position-paper:
  term: Position paper
  definition: A paper that argues for what a field should do. It is judged on its reasoning, and need not report an experiment.
  shown: policy-governance/eight-doors/reported
recourse:
  term: Recourse
  definition: A change that a person could make to their own circumstances to turn a model’s refusal into an approval.
random-forest:
  term: Random forest
  definition: Many decision trees whose scores are averaged. Each is grown on a random resampling of the data, with a random choice of features to ask about, so that they make different mistakes.
dro:
  term: Distributionally robust optimisation
  definition: Making the choice that does best under the worst probability distribution within a set distance of the one you have.
  shown: robust-recourse/two-jurors/limit
log-odds:
  term: Log-odds
  definition: The logarithm of p ÷ (1 − p), for a probability p. It is 0 at even odds, about 1 at 73% and about 2 at 88%.
text-embedding:
  term: Text embedding
  definition: A list of numbers that stands for a piece of text, made by a network called an encoder. Texts that the encoder finds alike get nearby lists.
cosine-similarity:
  term: Cosine similarity
  definition: How nearly two vectors point the same way, from 1 (the same direction) through 0 (at right angles) to −1 (opposite).
facility-location:
  term: Facility location
  definition: The problem of choosing a few sites so that everyone is close to one of them, whether the sites are fire stations or representatives.
  shown: preference-embeddings/who-speaks-for-me/megaphones
low-rank-adapter:
  term: Low-rank adapter (LoRA)
  definition: A change to a large weight matrix, stored as the product of two thin ones. It has few numbers to train, and can be added or removed at will.
  shown: safemoe/ask-the-fans/fan
mixture-of-experts:
  term: Mixture of experts
  definition: A network with several alternative parts, the experts, and a router that chooses which of them to use for each input.
  shown: safemoe/stitch-a-safe-answer/router
softmax:
  term: Softmax
  definition: A way to turn scores into shares that are positive and add up to 1. A higher score gets a larger share.
attention-head:
  term: Attention head
  definition: A part of a transformer that lets one token look back over the others, share its attention among them, and copy information from those it favours.
  shown: acc-circuits/who-lent-it/torch
singular-value-decomposition:
  term: Singular value decomposition (SVD)
  definition: A way to write any matrix as a sum of simple pieces. Each piece links one input direction to one output direction, with a strength called its singular value.
  shown: acc-circuits/two-channels/second
integrated-gradients:
  term: Integrated gradients
  definition: A way to share out the credit for an output among its inputs. Fade all the inputs in from zero, and add up how much each one moves the output along the way.
  shown: acc-circuits/signal-sieve/credit
jaccard-distance:
  term: Jaccard distance
  definition: The share of two sets’ members that belong to only one of them. It is 0 for identical sets and 1 for sets with nothing in common.
reinforcement-learning:
  term: Reinforcement learning
  definition: Learning by trial and error. A program acts, receives a score called a reward, and adjusts itself to collect more reward in future.
  shown: dyna-saur/creep-to-the-goal/crash
policy:
  term: Policy
  definition: The rule by which a learner chooses its action from the state that it is in.
  shown: dyna-saur/creep-to-the-goal/task
epistemic-uncertainty:
  term: Epistemic uncertainty
  definition: Uncertainty that comes from having too little data, and shrinks as more arrives. Not knowing whether a coin is fair is epistemic; not knowing how a fair coin will land is not.
  shown: dyna-saur/above-the-falls/retreat
sparse-autoencoder:
  term: Sparse autoencoder
  definition: A network that rewrites a list of numbers as a few active features out of many, and is trained to rebuild the list from those few.
contrastive-loss:
  term: Contrastive loss
  definition: A training penalty that is small when an example’s code is more like those of chosen partners (positives) than those of chosen rivals (negatives).
  shown: dc-sae/one-dial-or-two/pull
flow-model:
  term: Flow model
  definition: A generator that starts from random noise and moves it, one small step at a time, along a learned velocity until it is a picture.
image-token:
  term: Image token
  definition: A small patch of a picture, turned into a list of numbers that a transformer handles as one unit.
token:
  term: Token
  definition: The unit that a language model reads and writes, usually a word or part of one. At each step the model gives every possible token a probability.
perplexity:
  term: Perplexity
  definition: How surprised a model is by a text. A perplexity of 10 means that it found each token about as hard to guess as a pick from 10 equal options. Lower means more familiar.
cross-entropy:
  term: Cross-entropy
  definition: A training loss, the average of minus the log of the probability that the model gave to what the data said. It is smallest when the model’s probabilities match the data’s.
  shown: concept-safety/one-step/push
factorial-design:
  term: Factorial design
  definition: An experiment that tries every combination of several on-or-off factors, so that each factor’s effect can be told apart from the others’.
odds-ratio:
  term: Odds ratio
  definition: The odds of an event in one condition divided by its odds in another, where odds are the times it happens per time it does not. A ratio of 1 means no difference.
logistic-regression:
  term: Logistic regression
  definition: A way to predict a yes-or-no outcome, in which each input multiplies the odds of a yes by an amount fitted to the data.
confidence-interval:
  term: Confidence interval
  definition: A range around an estimate that allows for chance. Over many repeats of an experiment, 95% intervals contain the true value 95% of the time.
equivalence-test:
  term: Equivalence test
  definition: A test that looks for evidence that an effect is smaller than a limit chosen in advance. An ordinary test can only find evidence that an effect exists.
diffusion-model:
  term: Diffusion model
  definition: A generator trained to spot the noise in a noisy picture. It makes a new picture by starting from pure noise and removing a little at each step.
  shown: decoupled-safety/hold-the-pineapple/path
classifier-free-guidance:
  term: Classifier-free guidance
  definition: A way to make a generator follow its prompt. At each step it predicts once with the prompt and once without, and exaggerates the difference.
  shown: decoupled-safety/pizza-minus-pizza/push
cross-validation:
  term: Cross-validation
  definition: Splitting the data into groups, and scoring each group with a model fitted on the others. No example is then marked by a model that has seen its answer.
  shown: thinking-safety/read-the-first-token/sorted
auroc:
  term: AUROC
  definition: The area under the ROC curve. It is the chance that a random positive case scores higher than a random negative one, so guessing gets 0.5 and a perfect ranking gets 1.
p-value:
  term: p-value
  definition: The chance of a result at least as lopsided as the one seen, if only luck were at work. It is not the chance that luck was the cause.
chain-of-thought:
  term: Chain of thought
  definition: The working that a reasoning model writes out before it gives its answer. It is ordinary text, so people can read it, and edit it.
  shown: evaluation-awareness/plant-the-thought/plant
rollout:
  term: Rollout
  definition: One run of a model from start to finish. Because the model makes random choices on the way, two rollouts from the same start can end differently.
confounder:
  term: Confounder
  definition: A common cause of two things, which makes them go together even if neither affects the other. Hot weather is one for ice-cream sales and sunburn.
open-weight-model:
  term: Open-weight model
  definition: A model whose trained numbers are published, so that anyone can run it and control exactly what text it continues from.
entropy:
  term: Entropy
  definition: A measure of how evenly something is spread over its possibilities. It is zero when everything sits in one, and largest when all have equal shares.
grpo:
  term: GRPO
  definition: Group relative policy optimisation. A model tries the same task several times, and is moved towards the tries that scored above the group’s average.
  shown: dace/arms-race/aim
beta-distribution:
  term: Beta distribution
  definition: A curve over the numbers from 0 to 1 that describes what you believe about an unknown chance, after counting some successes and failures.
posterior:
  term: Posterior
  definition: What you believe about an unknown quantity after seeing the evidence, written as a probability for each value that it might have.
thompson-sampling:
  term: Thompson sampling
  definition: A way to choose among uncertain options. Draw one plausible value for each from your beliefs, and take the option whose draw is best.
bit:
  term: Bit
  definition: The doubt that one perfect yes-or-no question removes. Choosing among two equally likely options takes one bit, among four takes two, and among eight takes three.
multimodal-model:
  term: Multimodal model
  definition: A model that takes in more than one kind of input, such as text and images, and reads them together.
  shown: reconstruction-concealment/look-at-the-picture/hint
