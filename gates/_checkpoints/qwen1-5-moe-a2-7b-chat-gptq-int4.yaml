title: Qwen1.5 MoE A2.7B Chat GPTQ
hub: Qwen/Qwen1.5-MoE-A2.7B-Chat-GPTQ-Int4
source: https://huggingface.co/Qwen/Qwen1.5-MoE-A2.7B-Chat-GPTQ-Int4
family: qwen2-moe
sizes:
  hidden_size: 2048
  intermediate_size: 5632
  moe_intermediate_size: 1408
  num_attention_heads: 16
  num_experts: 60
  num_experts_per_tok: 4
  num_hidden_layers: 24
  num_key_value_heads: 16
  shared_expert_intermediate_size: 5632
  vocab_size: 151936
dtype: float16
method: gptq
quantized:
  - {format: gptq}
