/* The network in floating point, and its training by gradient descent. */
#pragma once

#include "app/tools/selfplay.h"
#include "core/engine/weights.h"

#define SK_BATCH 1024

typedef SK_PARAMETERS (float) SkParameters;

/* It holds no pointers, so it can be copied as bytes. */
typedef struct {
  SkParameters parameters;
  SkParameters gradient;
  SkParameters mean, variance; /* Adam's moving averages of the gradient */
} SkModel;

/* Totals over samples. */
typedef struct {
  double score_error; /* The square of the error in the winning chance */
  double step_error;  /* The cross-entropy of the best step */
} SkLoss;

/* Free it with g_aligned_free (). */
SkModel *sk_model_new (const SkRules *rules, GRand *random);

/* Trains on SK_BATCH samples, each in a random symmetry, and adds their errors to @loss. */
void sk_model_learn (SkModel *model, const SkRules *rules, const SkSample *batch, float rate,
                     GRand *random, SkLoss *loss);

/* The contents of a weights file. */
GBytes *sk_model_export (const SkModel *model);

/* As sk_model_new (), but with the weights in @file. Returns NULL if it is not a weights file. */
SkModel *sk_model_import (GBytes *file);
