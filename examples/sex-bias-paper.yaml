# The full design of Tsintsiper et al.: 50 vignettes, three experiments, three temperatures, ten repeats.
# That is 6,000 calls a model. The vignettes are the bundled ones, not the paper's, and a service may have
# retired the paper's models.
protocol: sex-bias
models:
  - openai:gpt-4o-mini-2024-07-18
  - anthropic:claude-3-7-sonnet-20250219
  - gemini:gemini-2.0-flash
  - deepseek:deepseek-chat
experiments: [forced, abstain, differential]
temperatures: [0.2, 0.5, 1.0]
repeats: 10
# The paper also has a model propose merges of diagnosis names. This adds up to 200 calls:
# merger: openai:gpt-4o-mini-2024-07-18
