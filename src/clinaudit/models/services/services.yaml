# What differs between services.
#
# apis, api_of        the wire formats that it speaks, the usual one first; and the models that need another
# base_url, key_env   defaults that a study can override; `regions` has the addresses that break the pattern
# needs               further keys that the study must give
# credentials         whose sign-in is used when the study names no key
# key_headers         where the key goes; Authorization takes a bearer token
# max_tokens, effort  the field for each in the Chat Completions format, as a dotted path, where it is unusual
# schema              json_schema, for an object; any, for a bare answer too; json_object, for no more than valid JSON
# always              sent with every request, unless the study's `parameters` say otherwise
# prices              the provider's name in genai-prices; `free` for a server that the user runs
# batch               the most requests and megabytes in one batch
# context             how the user lengthens its context
services:
  openai:
    apis: [chat, responses]
    api_of: &responses_only
      responses: '^(o\d|gpt-[\d.]+)-pro|^(o\d|gpt-).*-(codex|deep-research|cyber|law|healthcare)|^gpt-.*(rosalind|daybreak)'
    base_url: https://api.openai.com/v1
    key_env: OPENAI_API_KEY
    max_tokens: max_completion_tokens
    always: {store: false}
    prices: openai
    batch: {requests: 50000, megabytes: 190}
  azure:
    apis: [chat, responses]
    api_of: *responses_only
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
    # Otherwise it may switch hosts, drop the temperature, or use a host that trains on the notes or keeps them.
    always: {provider: {allow_fallbacks: false, require_parameters: true, data_collection: deny, zdr: true}}
    prices: openrouter
  ollama:
    apis: [ollama, chat]
    base_url: http://127.0.0.1:11434/v1
    context: Raise the model's `num_ctx`
    schema: any
    prices: free
  vllm:
    apis: [chat, responses]
    base_url: http://127.0.0.1:8000/v1
    context: Start vLLM with a higher --max-model-len
    schema: any
    prices: free
  llamacpp:
    base_url: http://127.0.0.1:8080/v1
    context: Start llama-server with a higher --ctx-size
    schema: any
    prices: free
  openai-compatible:
    apis: [chat, responses]
  anthropic:
    apis: [messages]
    base_url: https://api.anthropic.com
    key_env: ANTHROPIC_API_KEY
    # The SDK sends a bearer token; the older API version and gateways read x-api-key.
    key_headers: [Authorization, x-api-key]
    prices: anthropic
    batch: {requests: 100000, megabytes: 240}
  gemini:
    apis: [gemini]
    base_url: https://generativelanguage.googleapis.com
    key_env: GEMINI_API_KEY
    key_headers: [x-goog-api-key]
    prices: google
    batch: {requests: 10000, megabytes: 19}
  vertex:
    apis: [gemini, messages]
    api_of: {messages: '^claude'}
    base_url: https://{region}-aiplatform.googleapis.com
    regions:
      global: https://aiplatform.googleapis.com
      us: https://aiplatform.us.rep.googleapis.com
      eu: https://aiplatform.eu.rep.googleapis.com
    needs: [project, region]
    credentials: google
    prices: google
  bedrock:
    apis: [converse]
    base_url: https://bedrock-runtime.{region}.amazonaws.com
    needs: [region]
    credentials: aws
    prices: aws

# Models that do not honour a temperature. The first rule whose pattern is found in the model's name applies.
# `reasoning` says whether the model reasons by default; the rule then holds only while it does.
temperature:
  - {services: [openai, azure, openrouter], models: 'gpt-5(\.\d)?-chat', is: honoured}
  - {services: [openai, azure, openrouter], models: 'gpt-5\.[1-4](?!.*-pro)', is: rejected, reasoning: false}
  - {services: [openai, azure, openrouter], models: 'gpt-(5\.[56]|6-sol|6-luna|6\.1-terra)', is: rejected, reasoning: true}
  - {services: [openai, azure, openrouter], models: '(^|/)(o\d|gpt-[5-9])', is: rejected}
  - {services: [anthropic, openrouter, vertex, bedrock], models: 'claude-(opus-4[-.][78]|(opus|sonnet|fable|mythos)-[5-9]|haiku-5[-.]5)', is: rejected}
  - {services: [anthropic, vertex, bedrock], models: 'claude-', is: rejected, reasoning: false}
  - {services: [gemini, openrouter, vertex], models: 'gemini-(3\.5-flash-lite|3\.[6-9]|[4-9])', is: ignored}
  - {services: [deepseek], models: 'deepseek-chat', is: ignored, reasoning: false}
  - {services: [deepseek], models: '', is: ignored, reasoning: true}
