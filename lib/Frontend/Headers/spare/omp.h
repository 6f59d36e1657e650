// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The common part of OpenMP's API. nvcc takes GCC's header, which Clang lacks.

#ifndef CUDA_TIDY_SPARE_OMP_H
#define CUDA_TIDY_SPARE_OMP_H

typedef struct {
  void *__lock;
} omp_lock_t;
typedef struct {
  void *__lock;
} omp_nest_lock_t;

extern "C" {
void omp_set_num_threads(int);
void omp_set_dynamic(int);
void omp_set_nested(int);
void omp_set_max_active_levels(int);
int omp_get_num_threads();
int omp_get_max_threads();
int omp_get_thread_num();
int omp_get_num_procs();
int omp_get_level();
int omp_in_parallel();
double omp_get_wtime();
double omp_get_wtick();
void omp_init_lock(omp_lock_t *);
void omp_destroy_lock(omp_lock_t *);
void omp_set_lock(omp_lock_t *);
void omp_unset_lock(omp_lock_t *);
int omp_test_lock(omp_lock_t *);
void omp_init_nest_lock(omp_nest_lock_t *);
void omp_destroy_nest_lock(omp_nest_lock_t *);
void omp_set_nest_lock(omp_nest_lock_t *);
void omp_unset_nest_lock(omp_nest_lock_t *);
}

#endif
