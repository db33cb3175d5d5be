title: MMQ or cuBLAS
summary: Whether a batch multiplies the quantized weights directly (MMQ), in place of expanding them for cuBLAS.
details: >-
  It is asked only for batches that are too large for [[llama-cpp/use-mmvq|MMVQ]]. MMQ also needs 48 KiB of shared
  memory for a block, which every GPU in the catalog has.
vendors: [nvidia, amd]
revisions:
  - since: 2026-08-21
    source:
      path: src/ggml-cuda/mmq.cu
      symbol: ggml_cuda_should_use_mmq
      quote:
        - turing_mma_available(cc)
        - "!fp16_mma_hardware_available(cc) || ne11 < MMQ_DP4A_MAX_BATCH_SIZE"
        - n_experts > 64 || ne11 <= 128
      probe:
        bind:
          turing_mma_available(cc): gate("turing-mma")
    rules:
      - {when: GGML_CUDA_FORCE_CUBLAS, then: false, note: The build turns MMQ off.}
      - when: type in ("gguf-iq1-m", "gguf-tq1-0", "gguf-tq2-0")
        then: false
        note: MMQ has no kernel for this type.
      - {when: gate("turing-mma"), then: true}
      - {when: vendor == "nvidia" and gate("compiled-arch") < 610, then: false, note: "Needs the dp4a instruction, which the P100 lacks."}
      - {when: GGML_CUDA_FORCE_MMQ, then: true}
      - when: vendor == "nvidia"
        then: not gate("fp16-mma-hardware") or batch < 64
        note: Volta has no INT8 tensor cores, so cuBLAS takes batches from 64.
      - {when: gate("amd-mfma") and (0x1000942 <= cc < 0x1000950 or experts > 64), then: true}
      - when: gate("amd-mfma") and type in ("gguf-q4-0", "gguf-q4-1", "gguf-q5-0", "gguf-q5-1")
        then: true
      - when: gate("amd-mfma")
        then: batch <= (256 if type in ("gguf-q4-k", "gguf-q5-k") else 128)
        note: On CDNA other than the MI300, hipBLAS takes batches above 128 (256 for Q4_K and Q5_K).
      - {when: gate("amd-wmma") and (cc >= 0x1001200 or experts >= 64), then: true}
      - when: gate("amd-wmma") and cc < 0x1001150
        then: batch <= 128 or type not in ("gguf-q2-k", "gguf-q6-k", "gguf-iq2-xs", "gguf-iq2-s")
        note: On RDNA3, hipBLAS takes batches above 128 for Q2_K, Q6_K, IQ2_XS and IQ2_S.
      - when: gate("amd-wmma")
        then: batch <= 128 if type == "gguf-q2-k" else batch <= 256 or type != "gguf-q6-k"
        note: On RDNA3.5, hipBLAS takes batches above 128 for Q2_K and above 256 for Q6_K.
      - {when: 0x1000908 <= cc < 0x1001010, then: batch < 64, note: "Without MFMA, hipBLAS takes batches from 64."}
      - {then: cc != 0x1000900 or experts > 0}
expect: |
  >>> archs(False) == archs(False, batch=64) == {sm60, sm70}
  >>> archs(False, batch=63) == archs(False, GGML_CUDA_FORCE_MMQ=True, experts=0) == {sm60}
  >>> not archs(GGML_CUDA_FORCE_CUBLAS=True) and not archs(type="gguf-iq1-m", batch=9)
  >>> archs(False, experts=64) & amd == archs(False, experts=0, batch=129) & amd == {gfx908, gfx90a, gfx950}
  >>> amd <= archs(experts=65) & archs(experts=0, type="gguf-q4-0") & archs(experts=0, type="gguf-q2-k", batch=128)
  >>> cell(gfx90a, experts=0, type="gguf-q4-k", batch=256)
  True
  >>> cell(gfx90a, experts=0, type="gguf-q4-k", batch=257)
  False
  >>> cell(gfx1100, experts=63, type="gguf-q6-k")
  False
  >>> cell(gfx1100, experts=64, type="gguf-q6-k")
  True
  >>> archs(False, experts=0, type="gguf-q2-k", batch=129) & span(gfx1030, gfx1250)
  span(gfx1100, gfx1152)
  >>> archs(False, experts=0, type="gguf-q6-k", batch=256) & span(gfx1030, gfx1250)
  span(gfx1100, gfx1103)
  >>> cell(gfx1151, experts=0, type="gguf-q6-k", batch=257)
  False
  >>> archs(False, GGML_HIP_MMQ_MFMA=False, batch=64) & amd
  span(gfx908, gfx950)
  >>> amd <= archs(GGML_HIP_MMQ_MFMA=False, batch=63)
