/* Makes a network use a kernel other than the widest. */
#pragma once

#include "core/engine/cpu-avx512.h"
#include "core/engine/neural-network.h"

enum {
  KERNEL_PLAIN,
  KERNEL_AVX2,
  KERNEL_AVX512,
  N_KERNELS,
};

/* Returns FALSE, and changes nothing, if the processor cannot run @kernel. */
static inline gboolean
use_kernel (SkNetwork *network, int kernel)
{
  if (kernel == KERNEL_PLAIN)
    network->kernel = sk_kernel_plain;
#ifdef __x86_64__
  else if (kernel == KERNEL_AVX2 && sk_cpu_is_fast ())
    network->kernel = sk_kernel_avx2;
  else if (kernel == KERNEL_AVX512 && sk_cpu_is_wide ())
    network->kernel = sk_kernel_avx512;
#endif
  else
    return FALSE;
  return TRUE;
}
