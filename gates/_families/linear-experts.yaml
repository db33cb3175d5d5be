title: Mixtral's experts as linear layers, each whole on one GPU
modules:
  block_sparse_moe.experts: {when: false}
  block_sparse_moe.experts.0.w1: {k: hidden_size, n: intermediate_size}
  block_sparse_moe.experts.0.w3: {k: hidden_size, n: intermediate_size}
  block_sparse_moe.experts.0.w2: {k: intermediate_size, n: hidden_size}
unmodelled:
  more GPUs than experts: ranks > num_local_experts
