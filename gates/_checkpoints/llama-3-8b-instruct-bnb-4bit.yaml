title: Llama 3 8B Instruct bitsandbytes
hub: unsloth/llama-3-8b-Instruct-bnb-4bit
source: https://huggingface.co/unsloth/llama-3-8b-Instruct-bnb-4bit
like: llama-3-1-8b
method: bitsandbytes
quantized:
  - {format: bitsandbytes}
