title: Nemotron 3.5 Lightning 30B A3B NVFP4
hub: nvidia/NVIDIA-Nemotron-3.5-Lightning-30B-A3B-NVFP4
source: https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
like: nemotron-3-nano-30b-a3b-bf16
method: modelopt
cache: fp8
quantized:
  - {format: fp8-tensor, modules: [mixer.in_proj, mixer.out_proj]}
  - format: nvfp4-w4a16
    modules: [mixer.experts, mixer.shared_experts.up_proj, mixer.shared_experts.down_proj, lm_head]
