title: Kind of the backend asked for
summary: The kind of attention that the backend named by `--attention-backend` computes.
vendors: [nvidia, amd]
outcomes: [any, standard, mla, sparse-mla, other]
watches:
  - {path: vllm/*/attention/backends/registry.py, code: [AttentionBackendEnum]}
revisions:
  - since: 0.20.0
    source:
      path: vllm/v1/attention/backend.py
      symbol: AttentionBackend.validate_configuration
      quote: ["use_mla != cls.is_mla()", "use_sparse != cls.is_sparse()"]
      unproved: It would have to read the class of every backend, those for other devices too.
    rules:
      - {when: attention_backend == "auto", then: any}
      - when: >-
          attention_backend in ("FLASH_ATTN", "FLASHINFER", "TRITON_ATTN", "FLEX_ATTENTION", "TURBOQUANT",
          "TRITON_FLASH_ATTN", "TRITON_FLASHINFER", "FLASH_ATTN_DIFFKV", "TRITON_ATTN_DIFFKV", "FLASHINFER_TS", "CAKE",
          "B12X", "HPC_ATTN", "TREE_ATTN", "ROCM_ATTN", "ROCM_AITER_FA", "ROCM_AITER_UNIFIED_ATTN", "ROCM_SEGMENTED_ATTN",
          "ROCM_RDNA_ATTN", "ROCM_OCTAVE", "ULTRAQUANT")
        then: standard
      - when: >-
          attention_backend in ("TRITON_MLA", "FLASHMLA", "FLASH_ATTN_MLA", "FLASHINFER_MLA", "CUTLASS_MLA",
          "TOKENSPEED_MLA", "ROCM_AITER_MLA", "ROCM_AITER_TRITON_MLA")
        then: mla
      - when: >-
          attention_backend in ("FLASHMLA_SPARSE", "FLASH_ATTN_MLA_SPARSE", "FLASH_ATTN_MLA_SPARSE_FA4",
          "FLASHINFER_MLA_SPARSE", "FLASHINFER_MLA_SPARSE_SM90", "FLASHINFER_MLA_SPARSE_SM120", "ROCM_AITER_MLA_SPARSE",
          "FLASHMLA_SPARSE_DSV4", "FLASHINFER_MLA_SPARSE_DSV4", "ROCM_FLASHMLA_SPARSE_DSV4")
        then: sparse-mla
      - {then: other}
expect: |
  >>> cell(sm90, attention_backend="FLASHMLA")
  "mla"
  >>> cell(sm90, attention_backend="CPU_ATTN")
  "other"
