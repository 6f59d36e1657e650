// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The element types that CUDA's libraries name.

#ifndef CUDA_TIDY_FALLBACK_LIBRARY_TYPES_H
#define CUDA_TIDY_FALLBACK_LIBRARY_TYPES_H

enum cudaDataType_t {
  CUDA_R_32F,
  CUDA_R_64F,
  CUDA_R_16F,
  CUDA_R_8I,
  CUDA_C_32F,
  CUDA_C_64F,
  CUDA_C_16F,
  CUDA_C_8I,
  CUDA_R_8U,
  CUDA_C_8U,
  CUDA_R_32I,
  CUDA_C_32I,
  CUDA_R_32U,
  CUDA_C_32U,
  CUDA_R_16BF,
  CUDA_C_16BF
};
typedef cudaDataType_t cudaDataType;

#endif
