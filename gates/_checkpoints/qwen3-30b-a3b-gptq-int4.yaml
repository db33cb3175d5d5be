title: Qwen3 30B A3B GPTQ
hub: Qwen/Qwen3-30B-A3B-GPTQ-Int4
source: https://github.com/ModelCloud/GPTQModel/issues/1625
like: qwen3-30b-a3b
dtype: float16
method: gptq
quantized:
  - {format: gptq}
