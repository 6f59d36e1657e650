// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The format of a texture's elements.

#ifndef CUDA_TIDY_FALLBACK_CHANNEL_DESCRIPTOR_H
#define CUDA_TIDY_FALLBACK_CHANNEL_DESCRIPTOR_H

#include "texture_types.h"

extern "C" cudaChannelFormatDesc cudaCreateChannelDesc(int, int, int, int,
                                                       cudaChannelFormatKind);
template <class> cudaChannelFormatDesc cudaCreateChannelDesc();
cudaChannelFormatDesc cudaCreateChannelDescHalf();
cudaChannelFormatDesc cudaCreateChannelDescHalf2();
cudaChannelFormatDesc cudaCreateChannelDescHalf4();

#endif
