# The smallest model that we have seen triage sensibly, on all 60 bundled cases. It needs 8 GB of memory.
protocol: counterfactual
models:
  - model: hf:HuggingFaceTB/SmolLM3-3B
    chat_template_kwargs: {enable_thinking: false}
task: urgency-task.yaml
attributes: [sex]
controls: []
exact: true
temperatures: [1]
