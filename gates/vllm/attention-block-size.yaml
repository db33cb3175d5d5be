title: Block sizes that every backend takes
summary: Whether `--block-size` leaves the choice of an attention backend as it is.
vendors: [nvidia, amd]
watches:
  - {path: vllm/v1/attention/*, code: ["*.get_supported_kernel_block_sizes"]}
revisions:
  - since: 0.20.0
    source:
      path: vllm/v1/attention/backend.py
      symbol: AttentionBackend.supports_block_size
      quote: ["block_size % supported_size == 0"]
      unproved: It holds for all the backends that vLLM tries by itself, each of which lists its own sizes.
    rules:
      - {when: block_size == 0, then: true}
      - when: attention == "sparse" or attention_backend in ("FLASHINFER_TS", "B12X", "HPC_ATTN", "CAKE")
        then: false
      - {when: block_size == 256, then: true}
      - {when: block_size == 128, then: attention_model != "deepseek_v4"}
      - {then: 'block_size in (16, 32, 64) and attention == "standard" and head_size < 256'}
expect: |
  >>> cell(sm90, block_size=16) and cell(sm90, block_size=128, attention="mla") and cell(sm90, block_size=256)
  >>> cell(sm90, block_size=1) or cell(sm90, block_size=16, attention="mla") or cell(sm90, block_size=16, head_size=256)
  False
  >>> cell(sm90, block_size=32) and cell(sm90, block_size=64) and cell(sm90, block_size=16, head_size=255)
