title: Qwen3 32B AWQ
hub: Qwen/Qwen3-32B-AWQ
source: https://huggingface.co/Qwen/Qwen3-32B-AWQ
like: qwen3-32b
dtype: float16
method: awq
quantized:
  - {format: awq}
