# How to tell errors apart by their text. Status alone cannot: spent credit arrives as 400, 402 or 429.
# Each is a list of patterns, matched without regard to case.
spent:
  - insufficient_quota
  - credit[_ ]balance
  - spend_limit
  - usage_limit_exceeded
  - specified (workspace )?API usage limits
  - '"quotaId":\s*"[^"]*PerDay'
  - 'limit: 0\b'
filtered:
  - content[_ ]?(filter(?!_result)|policy)
  - invalid_prompt
  - requires moderation
  - '"flagged_input"'
  - '"(error_)?(type|code)":\s*"(refusal|(bio|cyber)_policy|\w*policy_?violation|data_inspection_failed)"'
  - content exists risk
bad_key:
  - API_KEY_INVALID
too_long:
  - context[_ ](length|size|window)
  - (prompt|input) is too long
  - exceeds the maximum number of tokens
  - request too large
no_temperature:
  - (unsupported|unknown|unrecognized) (value|parameter|request argument)\w*.{0,20}temperature
  - temperature.{0,40}(not supported|does not support|deprecated|unsupported|not permitted|may only be set)
  - not support.{0,20}temperature
passing:
  - in_flight_budget_exhausted
  # llama.cpp, when the calls in flight have together filled its cache.
  - context size has been exceeded
  - maximum pending requests exceeded
no_private_host:
  - no endpoints found.{0,40}data policy
