title: Llama 4 Scout 17B 16E Instruct FP8
hub: RedHatAI/Llama-4-Scout-17B-16E-Instruct-FP8-dynamic
source: https://github.com/inference-sim/inference-sim/tree/f90a1e3a
like: llama-4-scout-17b-16e-instruct
method: compressed-tensors
quantized:
  - {format: fp8-channel, but: [self_attn.*]}
