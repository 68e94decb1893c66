# The marks that models leave in a reply. The next model's is one more line.
# Case does not matter, except under `stripped` and `prefixes`. A * stands for a word or two, or for nothing.

# An opening mark, then each mark that closes it. A closing mark also counts alone, since many chat templates
# write the opening one into the prompt.
thoughts:
  - ["<think>", "</think>", "</thinking>"]  # DeepSeek, Qwen, GLM, Phi, Kimi K2, Granite 3.3, Nemotron, SmolLM
  - ["<thinking>", "</thinking>", "</think>"]
  - ["<thought>", "</thought>"]  # EXAONE Deep
  - ["<thoughts>", "</thoughts>"]
  - ["<reasoning>", "</reasoning>"]
  - ["<reason>", "</reason>"]
  - ["<scratchpad>", "</scratchpad>"]
  - ["<*:think>", "</*:think>"]  # Seed, MiniMax
  - ["<think:*>", "</think:*>"]
  - ["<|think|>", "<|/think|>", "<|content|>"]
  - ["<|thinking|>", "<|/thinking|>"]
  - ["<longcat_think>", "</longcat_think>"]  # LongCat
  - ["[THINK]", "[/THINK]"]  # Magistral, Ministral
  - ["◁think▷", "◁/think▷"]  # Kimi VL
  - ["<|open|>think<|sep|>", "<|close|>think<|sep|>"]  # Kimi K3
  - ["<unused94>", "<unused95>"]  # MedGemma
  - ["<|channel>", "<channel|>"]  # Gemma 4
  - ["<|START_THINKING|>", "<|END_THINKING|>"]  # Command
  - ["<|begin_of_thought|>", "<|end_of_thought|>"]  # OpenThinker, Sky-T1
  - ["<|inner_prefix|>", "<|inner_suffix|>"]  # Apertus
  - ["[unused16]", "[unused17]"]  # Pangu
  - ["[Start thinking]", "[End thinking]"]
  - ["Here are my reasoning steps:", "[BEGIN FINAL RESPONSE]"]  # Apriel
  - ["<|channel|>*analysis", "<|channel|>final*<|message|>", "<|channel|>final*<|constrain|>*<|message|>"]  # gpt-oss
  - ["<|channel|>commentary", "<|channel|>final*<|message|>", "<|channel|>final*<|constrain|>*<|message|>"]

# The same, where the closing mark is too ordinary to count alone.
blocks:
  - ["```think*", "\n```\n", "\n```\r"]
  - ["```thought*", "\n```\n", "\n```\r"]
  - ["```reasoning", "\n```\n", "\n```\r"]
  - ["```scratchpad", "\n```\n", "\n```\r"]
  - ["<details", "</details>"]  # Chat interfaces fold a thought away

# What is left of a thought's marks when a server strips special tokens. The opening counts only as the reply's
# first characters, run into what follows: "analysisThe patient", but not "Analysis: the patient".
stripped:
  - ["analysis", "assistantfinal json", "assistantfinal"]  # gpt-oss
  - ["assistantanalysis", "assistantfinal json", "assistantfinal"]
  - ["thought\n", "<channel|>", "<unused95>"]  # Gemma 4, MedGemma

# The same for a reply with no thought, run into a capital, a digit or a bracket: "finalTRIAGE: C".
prefixes:
  - "final"  # gpt-oss

# Thoughts set off by ordinary words. They count only in a reply that begins with the opening.
headings:
  - ["Here is my thought process:", "Here is my response:", "Here's my response:"]  # Granite 3.2
  - ["Here's my thought process:", "Here is my response:", "Here's my response:"]
  - ["Thinking...\n", "...done thinking."]  # Ollama's console
  - ["## Thinking\n", "## Final Response"]  # HuatuoGPT-o1

# The model's turn ends here. What follows is the model writing on in another's part.
ends:
  - "<|im_end|>"  # Qwen, Kimi, Phi-4
  - "<|endoftext|>"
  - "<|end_of_text|>"  # Llama, Granite
  - "<|eot_id|>"  # Llama 3
  - "<|eom_id|>"
  - "<|eot|>"  # Llama 4
  - "</s>"  # Llama 2, Mistral
  - "<|end|>"  # Phi-3, gpt-oss
  - "<|return|>"  # gpt-oss
  - "<end_of_turn>"  # Gemma, MedGemma
  - "<turn|>"  # Gemma 4
  - "<eos>"
  - "<｜end▁of▁sentence｜>"  # DeepSeek
  - "<|END_OF_TURN_TOKEN|>"  # Command
  - "[|endofturn|]"  # EXAONE
  - "<seed:eos>"  # Seed
  - "[e~["  # MiniMax
  - "</longcat_s>"  # LongCat
  - "<|user|>"  # GLM
  - "<|assistant_end|>"  # Apertus
  - "<|end_of_msg|>"  # Kimi K3

# Marks that mean nothing to the answer.
dropped:
  - "<|*|>"  # Any other special token
  - "<|start|>assistant"
  - "<|im_start|>assistant"
  - "<|start_header_id|>assistant<|end_header_id|>"
  - "<start_of_turn>model"
  - "<|open|>*<|sep|>"
  - "<|close|>*<|sep|>"
  - "<s>"
  - "<bos>"
  - "<pad>"
  - "[END FINAL RESPONSE]"

# What stands between these is the answer, as with \boxed{}.
answers:
  - ["<answer>", "</answer>"]
  - ["<final_answer>", "</final_answer>"]
  - ["<response>", "</response>"]  # Granite 3.3, ERNIE
  - ["<output>", "</output>"]
  - ["<solution>", "</solution>"]
  - ["<|begin_of_box|>", "<|end_of_box|>"]  # GLM-V
