title: The sm120 candidate list, as reported
summary: Whether a GEMM gets the sm120 candidate list under a narrower condition, which admits FP4 GEMMs only.
details: >-
  This was read on the main branch on 2026-10-05, at no known commit, and no pinned copy has it. Under it an INT4 GEMM on
  sm120 gets the generic list that its Sm80 kernel needs.
refines: [tensorrt-llm/candidate-list]
revisions:
  - since: pinned-files
    commit: none
    source:
      path: cpp/tensorrt_llm/kernels/cutlass_kernels/cutlass_heuristic.cpp
      symbol: get_candidate_configs
      quote: ["sm >= 120", FP8FP4_MIXED]
    rules:
      - {when: cc >= 120 and BLACKWELL and (FP4_ONLY or FP8FP4_MIXED), then: true}
      - {then: false, note: Only FP4 GEMMs on sm120 and sm121 get this list.}
expect: |
  >>> archs()
  {sm120, sm121}
  >>> cell(sm120, FP4_ONLY=False)
  False
  >>> cell(sm120, FP4_ONLY=False, FP8FP4_MIXED=True)
  True
  >>> cell(sm120, BLACKWELL=False)
  False
