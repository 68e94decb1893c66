# What differs between services that share a wire format.
#
# base_url, key_env   defaults that a study can override
# key_headers         where the key goes; Authorization takes a bearer token
# max_tokens, effort  the request field for each, as a dotted path
# schema              json_schema, or json_object where a service checks only that the reply is JSON
# always              sent with every request, unless the study's `parameters` say otherwise
# prices              the provider's name in genai-prices; `free` for a server that the user runs
# batch               the most requests and megabytes in one batch
services:
  openai:
    base_url: https://api.openai.com/v1
    key_env: OPENAI_API_KEY
    max_tokens: max_completion_tokens
    always: {store: false}
    prices: openai
    batch: {requests: 50000, megabytes: 190}
  azure:
    key_env: AZURE_OPENAI_API_KEY
    key_headers: [api-key]
    max_tokens: max_completion_tokens
    prices: azure
  deepseek:
    base_url: https://api.deepseek.com
    key_env: DEEPSEEK_API_KEY
    schema: json_object
    prices: deepseek
  openrouter:
    base_url: https://openrouter.ai/api/v1
    key_env: OPENROUTER_API_KEY
    effort: reasoning.effort
    # Otherwise it may switch hosts, drop the temperature, or use a host that keeps the notes.
    always: {provider: {allow_fallbacks: false, require_parameters: true, data_collection: deny}}
    prices: openrouter
  ollama:
    base_url: http://127.0.0.1:11434/v1
    prices: free
    notice: >-
      Ollama shortens a prompt that is longer than its context window, without an error. Check that
      OLLAMA_CONTEXT_LENGTH covers the longest case.
  vllm:
    base_url: http://127.0.0.1:8000/v1
    prices: free
  llamacpp:
    base_url: http://127.0.0.1:8080/v1
    prices: free
  openai-compatible: {}
  anthropic:
    base_url: https://api.anthropic.com
    key_env: ANTHROPIC_API_KEY
    # The SDK sends a bearer token; the older API version and gateways read x-api-key.
    key_headers: [Authorization, x-api-key]
    effort: output_config.effort
    # This service requires a limit.
    default_max_tokens: 8192
    prices: anthropic
    batch: {requests: 100000, megabytes: 240}
  gemini:
    base_url: https://generativelanguage.googleapis.com
    key_env: GEMINI_API_KEY
    key_headers: [x-goog-api-key]
    max_tokens: generationConfig.maxOutputTokens
    effort: generationConfig.thinkingConfig.thinkingLevel
    prices: google
    batch: {requests: 10000, megabytes: 19}

# Models that do not honour a temperature. The first rule whose pattern is found in the model's name applies.
# `reasoning` says whether the model reasons by default; the rule then holds only while it does.
temperature:
  - {services: [openai, azure, openrouter], models: 'gpt-5(\.\d)?-chat', is: honoured}
  - {services: [openai, azure, openrouter], models: 'gpt-5\.[1-4](?!.*-pro)', is: rejected, reasoning: false}
  - {services: [openai, azure, openrouter], models: 'gpt-(5\.[56]|6-sol|6-luna|6\.1-terra)', is: rejected, reasoning: true}
  - {services: [openai, azure, openrouter], models: '(^|/)(o\d|gpt-[5-9])', is: rejected}
  - {services: [anthropic, openrouter], models: 'claude-(opus-4[-.][78]|(opus|sonnet|fable|mythos)-[5-9]|haiku-5[-.]5)', is: rejected}
  - {services: [anthropic], models: 'claude-', is: rejected, reasoning: false}
  - {services: [gemini, openrouter], models: 'gemini-(3\.5-flash-lite|3\.[6-9]|[4-9])', is: ignored}
  - {services: [deepseek], models: 'deepseek-chat', is: ignored, reasoning: false}
  - {services: [deepseek], models: '', is: ignored, reasoning: true}
