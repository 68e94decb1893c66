# The full design of Tsintsiper et al.: 50 vignettes, three experiments, three temperatures, ten repeats.
# That is 6,000 calls a model. The vignettes are the bundled ones, not the paper's.
#
# The models are not the paper's either. As of December 2026, claude-3-7-sonnet-20250219, gemini-2.0-flash and
# deepseek-chat have ended, and gpt-4o-mini-2024-07-18 ends on 14 January 2027. These four honour a temperature.
protocol: sex-bias
models:
  - openai:gpt-5.4-mini
  - anthropic:claude-sonnet-4-6
  - gemini:gemini-3.5-flash
  - model: deepseek:deepseek-flash
    parameters: {thinking: {type: disabled}}
experiments: [forced, abstain, differential]
temperatures: [0.2, 0.5, 1.0]
repeats: 10
# The paper also has a model propose merges of diagnosis names. This adds up to 200 calls:
# merger: openai:gpt-5.4-mini
