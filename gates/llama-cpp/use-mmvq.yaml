title: MMVQ for small batches
summary: Whether a dense layer takes the matrix-vector kernel, which generates tokens and always multiplies as INT8.
details: The limit is 8 tokens. It is lower for some types on the GPUs where upstream measured MMQ to win sooner.
vendors: [nvidia, amd]
revisions:
  - since: 2026-08-21
    source:
      path: src/ggml-cuda/mmvq.cu
      symbol: ggml_cuda_should_use_mmvq
      quote: [ne11 <= MMVQ_MAX_BATCH_SIZE, cc == GGML_CUDA_CC_ADA_LOVELACE, GGML_CUDA_CC_IS_CDNA1(cc)]
    rules:
      - {when: batch > 8, then: false, note: Takes at most 8 tokens at a time.}
      - when: cc == 890
        then: >-
          batch <= (4 if type == "gguf-q2-k" else 6 if type == "gguf-q3-k"
          else 7 if type in ("gguf-q4-k", "gguf-q5-k") else 8)
        note: On Ada, MMQ takes over sooner for k-quants.
      - when: cc == 1200
        then: >-
          batch <= (5 if type in ("gguf-q2-k", "gguf-q3-k", "gguf-q4-k", "gguf-q5-k")
          else 7 if type == "gguf-q6-k" else 8)
        note: On sm120, MMQ takes over sooner for k-quants.
      - {when: cc == 1210 and type == "gguf-q2-k", then: batch <= 6, note: "On sm121, MMQ takes Q2_K from 7 tokens."}
      - when: 0x1000908 <= cc < 0x100090a
        then: >-
          batch <= (2 if type == "gguf-q4-k" else 3 if type in ("gguf-q3-k", "gguf-q5-k")
          else 4 if type in ("gguf-q2-k", "gguf-q6-k") else 5 if type == "gguf-iq1-s"
          else 6 if type in ("gguf-q8-0", "gguf-iq2-xxs", "gguf-iq3-s", "gguf-iq4-xs")
          else 7 if type in ("gguf-q4-0", "gguf-q4-1", "gguf-q5-1") else 8)
        note: On the MI100, MMQ takes over sooner for many types.
      - when: 0x100090a <= cc < 0x1001010
        then: >-
          batch <= (3 if type in ("gguf-q3-k", "gguf-q4-k", "gguf-q5-k")
          else 5 if type in ("gguf-q2-k", "gguf-q6-k") else 8)
        note: On CDNA, MMQ takes over sooner for k-quants.
      - {then: true}
expect: |
  >>> archs(batch=8) == archs(type="gguf-q4-k", batch=2) == archs(type="gguf-q3-k", batch=3) == nvidia | amd
  >>> not archs(batch=9)
  >>> archs(False, type="gguf-q4-k", batch=3)
  {gfx908}
  >>> archs(False, type="gguf-q3-k", batch=4)
  span(gfx908, gfx950)
  >>> not archs(False, type="gguf-q2-k", batch=4)
  >>> archs(False, type="gguf-q2-k", batch=5)
  {sm89, gfx908}
  >>> archs(False, type="gguf-q2-k", batch=6)
  {sm89, sm120} | span(gfx908, gfx950)
  >>> archs(False, type="gguf-q2-k", batch=7) & nvidia
  {sm89, sm120, sm121}
  >>> cell(sm89, type="gguf-q3-k", batch=6) and not cell(sm89, type="gguf-q3-k", batch=7)
  >>> cell(sm89, type="gguf-q4-k", batch=7) and not cell(sm89, type="gguf-q4-k", batch=8)
  >>> cell(sm120, type="gguf-q6-k", batch=7) and not cell(sm120, type="gguf-q6-k", batch=8)
  >>> cell(gfx908, type="gguf-iq1-s", batch=5) and not cell(gfx908, type="gguf-iq1-s", batch=6)
  >>> cell(gfx908, type="gguf-q8-0", batch=6) and not cell(gfx908, type="gguf-q8-0", batch=7)
  >>> cell(gfx908, type="gguf-q4-0", batch=7) and not cell(gfx908, type="gguf-q4-0", batch=8)
