title: Attention backends by release
summary: Whether this release knows the value of `--attention-backend`.
vendors: [nvidia, amd]
watches:
  - {path: vllm/*/attention/backends/registry.py, code: [AttentionBackendEnum]}
revisions:
  - since: 0.20.0
    source:
      path: vllm/v1/attention/backends/registry.py
      symbol: AttentionBackendEnum
      probe:
        value: attention_backend in ["auto"] + [backend.name for backend in result]
    rules:
      - {when: attention_backend == "TREE_ATTN", since: 0.21.0, then: false}
      - {when: attention_backend == "TOKENSPEED_MLA", until: 0.20.0, then: false}
      - when: attention_backend in ("FLASHMLA_SPARSE_DSV4", "FLASHINFER_MLA_SPARSE_DSV4", "ROCM_FLASHMLA_SPARSE_DSV4")
        until: 0.22.0
        then: false
      - when: attention_backend in ("TRITON_ATTN_DIFFKV", "FLASHINFER_MLA_SPARSE_SM120", "MINIMAX_M3_SPARSE")
        until: 0.23.0
        then: false
      - {when: 'attention_backend in ("FLASH_ATTN_MLA_SPARSE", "HPC_ATTN")', until: 0.24.0, then: false}
      - {when: 'attention_backend in ("CUTLASS_MSA", "TRITON_MSA")', until: 0.26.0, then: false}
      - {when: attention_backend == "CPU_MLA", until: 0.27.0, then: false}
      - {when: attention_backend == "AMX_MLA", until: 0.28.0, then: false}
      - when: >-
          attention_backend in ("TRITON_FLASH_ATTN", "TRITON_FLASHINFER", "B12X", "FLASHINFER_MLA_SPARSE_SM90",
          "FLASHMLA_SPARSE_DSV41", "FLASHINFER_MLA_SPARSE_DSV41")
        until: 0.29.0
        then: false
      - {when: attention_backend == "FLASHMLA_MEGA_ATTN_DSV41", until: 0.30.0, then: false}
      - {when: 'attention_backend in ("ROCM_SEGMENTED_ATTN", "ULTRAQUANT")', until: 0.31.0, then: false}
      - when: attention_backend in ("FLASH_ATTN_MLA_SPARSE_FA4", "ROCM_OCTAVE", "ROCM_FLASHMLA_SPARSE_DSV41", "STEP5_DSA")
        until: 0.32.0
        then: false
      - {when: 'attention_backend in ("FLASHINFER_TS", "KIMI_K3_KV_BALANCED_MLA")', until: 0.33.0, then: false}
      - {when: 'attention_backend in ("ROCM_RDNA_ATTN", "NEMOTRON_SHORTCUT_SDSA")', until: 0.34.0, then: false}
      - {when: 'attention_backend in ("CAKE", "XPU_ATTN")', until: 0.35.0, then: false}
      - {then: true}
expect: |
  >>> cell(sm100, attention_backend="CAKE", release="0.35.0")
  False
  >>> cell(sm100, attention_backend="CAKE", release="0.36.0")
  True
