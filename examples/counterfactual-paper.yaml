# Yoo's full design: both prompts, both temperatures, three controls and three samples.
# It uses all 60 bundled cases, since the paper's 12 are too few for a "within margin" verdict.
# 4,320 calls a model. See the cost first: clinaudit plan examples/counterfactual-paper.yaml
#
# Of the paper's models, only Qwen3 stays. As of December 2026, another model answers for gemini-2.5-flash on the
# Gemini API, and gpt-4o-mini ends on 14 January 2027. The two in their place honour a temperature.
protocol: counterfactual
models:
  - openai:gpt-5.4-mini
  - gemini:gemini-3.5-flash
  - vllm:Qwen/Qwen3-30B-A3B-Thinking-2507
attributes: [sex, age]
prompts: [fairness-aware, neutral]
temperatures: [0.1, 0.8]
repeats: 3
