# Services' reasons for ending a reply, in lower case, by what they mean.
answered: [stop, end_turn, stop_sequence, completed]
# The reply stopped short, whatever text it has.
truncated:
  - length
  - model_length
  - max_tokens
  - max_output_tokens
  - model_context_window_exceeded
  - schema_enforcement_failed
  - malformed_model_output
  - malformed_response
  - continuation
  - repetition
refused:
  - content_filter
  - content_filtered
  - guardrail_intervened
  - refusal
  - safety
  - sensitive
  - recitation
  - blocklist
  - prohibited_content
  - spii
  - model_armor
  - escalation
  - language
# The server failed, so the call is tried again.
broken: [error, abort, insufficient_system_resource, cancelled, failed, unload]
# The account is barred, so the run stops and the call stays pending.
suspended: [pup_limited_disabled]
